#pragma once

#include "core/jit/llvm_handles.h"

#include <llvm-c/LLJIT.h>

#include <bit>
#include <map>

namespace tidepool::jit {

/// Loads one object file into this process, for as long as it lives.
class Linker {
public:
    /// What `symbols` lacks, such as memcpy and SLEEF, comes from the process's own libraries.
    Linker(BufferHandle object, const std::map<std::string, void*>& symbols);

    template <class Function>
    Function find(const std::string& symbol) const
    {
        return std::bit_cast<Function>(addressOf(symbol));
    }

private:
    LLVMOrcExecutorAddress addressOf(const std::string& symbol) const;
    static void dispose(LLVMOrcLLJITRef jit);

    Handle<LLVMOrcLLJITRef, &Linker::dispose> m_jit;
};

} // namespace tidepool::jit
