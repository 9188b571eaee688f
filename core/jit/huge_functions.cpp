#include "core/jit/huge_functions.h"

namespace tidepool::jit {
namespace {

constexpr std::size_t mostOptimizedInstructions = 50'000;

std::size_t instructionCountOf(LLVMValueRef function)
{
    std::size_t count = 0;
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        for (LLVMValueRef each = LLVMGetFirstInstruction(block); each; each = LLVMGetNextInstruction(each))
            ++count;
    }
    return count;
}

} // namespace

void spareHugeFunctions(const Emitter& emit)
{
    for (LLVMValueRef function = LLVMGetFirstFunction(emit.module()); function;
         function = LLVMGetNextFunction(function)) {
        if (instructionCountOf(function) > mostOptimizedInstructions) {
            emit.forbidInlining(function);
            emit.addAttribute(function, "optnone");
        }
    }
}

} // namespace tidepool::jit
