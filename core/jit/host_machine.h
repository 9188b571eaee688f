#pragma once

#include "core/jit/executable.h"
#include "core/jit/llvm_handles.h"

#include <llvm-c/TargetMachine.h>

namespace tidepool::jit {

/// LLVM's optimiser and code generator for the processor that we run on.
class HostMachine {
public:
    explicit HostMachine(Optimize optimize);

    /// An empty module for this processor.
    ModuleHandle createModule(LLVMContextRef context) const;
    void optimize(LLVMModuleRef module) const;
    BufferHandle emitObject(LLVMModuleRef module) const;

    /// By LLVM's name for it, such as "avx2".
    bool hasFeature(std::string_view feature) const;

private:
    std::string m_triple;
    std::string m_features;
    Handle<LLVMTargetMachineRef, LLVMDisposeTargetMachine> m_machine;
};

} // namespace tidepool::jit
