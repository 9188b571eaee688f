#pragma once

#include "core/jit/executable.h"
#include "core/jit/llvm_handles.h"

#include <llvm-c/TargetMachine.h>

#include <set>

namespace tidepool::jit {

/// LLVM's optimiser and code generator for the processor that we run on.
class HostMachine {
public:
    /// With a `level`, for any processor of that level instead, which may be more than ours has.
    HostMachine(Optimize optimize, std::optional<InstructionSet> level);

    /// An empty module for this processor.
    ModuleHandle createModule(LLVMContextRef context) const;
    /// In the words of LLVM's `opt`.
    void runPasses(LLVMModuleRef module, const char* passes) const;
    void optimize(LLVMModuleRef module) const;
    /// Tries again on some functions of an optimised module, with their switches turned into branches:
    /// the optimiser makes a switch of any chain of comparisons, and the vectoriser then gives up.
    void vectorizeWithoutSwitches(LLVMModuleRef module, const std::set<LLVMValueRef>& functions) const;
    BufferHandle emitObject(LLVMModuleRef module) const;
    std::string emitAssembly(LLVMModuleRef module) const;

    /// By LLVM's name for it, such as "avx2".
    bool hasFeature(std::string_view feature) const;

private:
    BufferHandle emitFile(LLVMModuleRef module, LLVMCodeGenFileType type) const;

    std::string m_triple;
    std::string m_features;
    Handle<LLVMTargetMachineRef, LLVMDisposeTargetMachine> m_machine;
};

} // namespace tidepool::jit
