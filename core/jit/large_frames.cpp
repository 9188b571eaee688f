#include "core/jit/large_frames.h"

#include "core/ir/abi.h"
#include "core/ir/pipeline.h"

#include <llvm-c/Target.h>

#include <cstddef>
#include <utility>

namespace tidepool::jit {
namespace {

std::uint64_t frameBytesOf(LLVMValueRef function)
{
    LLVMTargetDataRef layout = LLVMGetModuleDataLayout(LLVMGetGlobalParent(function));
    std::uint64_t bytes = 0;
    for (LLVMValueRef slot = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)); slot;
         slot = LLVMGetNextInstruction(slot)) {
        if (LLVMIsAAllocaInst(slot))
            bytes += LLVMABISizeOfType(layout, LLVMGetAllocatedType(slot));
    }
    return bytes;
}

void addFrameGuard(const Emitter& emit, LLVMValueRef function, std::uint64_t frameBytes)
{
    LLVMTypeRef type = LLVMGlobalGetValueType(function);
    LLVMValueRef guard = LLVMAddFunction(emit.module(), "guard", type);
    LLVMSetLinkage(guard, LLVMInternalLinkage);
    emit.addAttribute(guard, "nounwind");
    LLVMReplaceAllUsesWith(function, guard);

    std::vector<LLVMValueRef> arguments(LLVMCountParams(guard));
    LLVMGetParams(guard, arguments.data());
    LLVMValueRef state = arguments.front();
    const auto leaveWith = [&, result = LLVMGetReturnType(type)](LLVMValueRef value) {
        if (LLVMGetTypeKind(result) == LLVMVoidTypeKind)
            LLVMBuildRetVoid(emit.builder());
        else
            LLVMBuildRet(emit.builder(), value ? value : LLVMConstNull(result));
    };

    LLVMPositionBuilderAtEnd(emit.builder(), LLVMAppendBasicBlockInContext(emit.context(), guard, "entry"));
    LLVMValueRef limit =
        emit.load(emit.integerType(64), emit.offset(state, offsetof(ExecutionState, stackLimit)));
    LLVMValueRef top =
        LLVMBuildPtrToInt(emit.builder(), emit.callIntrinsic("llvm.stacksave", emit.pointerType(), {}),
                          emit.integerType(64), "");
    LLVMValueRef lowestTop = LLVMBuildAdd(emit.builder(), limit, emit.int64(frameBytes), "");
    LLVMBasicBlockRef full = emit.newBlock("full");
    LLVMBasicBlockRef roomy = emit.newBlock("roomy");
    LLVMBuildCondBr(emit.builder(), emit.compare(LLVMIntULT, top, lowestTop), full, roomy);

    emit.moveTo(full);
    LLVMBuildStore(emit.builder(),
                   LLVMConstInt(emit.integerType(32), static_cast<unsigned>(Fault::StackOverflow), 0),
                   emit.offset(state, offsetof(ExecutionState, fault)));
    leaveWith(nullptr);

    emit.moveTo(roomy);
    leaveWith(emit.call(function, std::move(arguments)));
}

} // namespace

void guardLargeFrames(const Emitter& emit)
{
    // Guards join the end of the list, and have no variables.
    for (LLVMValueRef function = LLVMGetFirstFunction(emit.module()); function;
         function = LLVMGetNextFunction(function)) {
        const std::uint64_t bytes = LLVMIsDeclaration(function) ? 0 : frameBytesOf(function);
        if (bytes > ir::largeFrameBytes) {
            // Inlined, its variables would be its caller's, and taken before the guard has run.
            emit.forbidInlining(function);
            addFrameGuard(emit, function, bytes);
        }
    }
}

} // namespace tidepool::jit
