#include "core/jit/host_machine.h"

#include <fmt/core.h>
#include <llvm-c/Target.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include <mutex>

namespace tidepool::jit {

HostMachine::HostMachine(Optimize optimize)
    : m_triple(takeMessage(LLVMGetDefaultTargetTriple())), m_features(takeMessage(LLVMGetHostCPUFeatures()))
{
    static std::once_flag once;
    std::call_once(once, [] {
        LLVMInitializeNativeTarget();
        LLVMInitializeNativeAsmPrinter();
    });

    LLVMTargetRef target = nullptr;
    char* error = nullptr;
    if (LLVMGetTargetFromTriple(m_triple.c_str(), &target, &error) != 0)
        throw std::logic_error("LLVM: " + takeMessage(error));
    m_machine.reset(LLVMCreateTargetMachine(
        target, m_triple.c_str(), takeMessage(LLVMGetHostCPUName()).c_str(), m_features.c_str(),
        optimize == Optimize::Yes ? LLVMCodeGenLevelDefault : LLVMCodeGenLevelNone, LLVMRelocPIC,
        LLVMCodeModelSmall));
}

ModuleHandle HostMachine::createModule(LLVMContextRef context) const
{
    ModuleHandle module(LLVMModuleCreateWithNameInContext("game", context));
    const Handle<LLVMTargetDataRef, LLVMDisposeTargetData> layout(
        LLVMCreateTargetDataLayout(m_machine.get()));
    LLVMSetTarget(module.get(), m_triple.c_str());
    LLVMSetModuleDataLayout(module.get(), layout.get());
    return module;
}

void HostMachine::optimize(LLVMModuleRef module) const
{
    const Handle<LLVMPassBuilderOptionsRef, LLVMDisposePassBuilderOptions> options(
        LLVMCreatePassBuilderOptions());
    LLVMPassBuilderOptionsSetLoopVectorization(options.get(), 1);
    LLVMPassBuilderOptionsSetLoopInterleaving(options.get(), 1);
    LLVMPassBuilderOptionsSetLoopUnrolling(options.get(), 1);
    require(LLVMRunPasses(module, "default<O2>", m_machine.get(), options.get()));
}

BufferHandle HostMachine::emitObject(LLVMModuleRef module) const
{
    LLVMMemoryBufferRef object = nullptr;
    char* error = nullptr;
    if (LLVMTargetMachineEmitToMemoryBuffer(m_machine.get(), module, LLVMObjectFile, &error, &object) != 0)
        throw std::logic_error("LLVM: " + takeMessage(error));
    return BufferHandle(object);
}

bool HostMachine::hasFeature(std::string_view feature) const
{
    return (m_features + ",").find(fmt::format("+{},", feature)) != std::string::npos;
}

} // namespace tidepool::jit
