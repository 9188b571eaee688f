#pragma once

#include "core/ir/ir.h"
#include "core/jit/emitter.h"
#include "core/jit/natives.h"

namespace tidepool::jit {

/// The LLVM declarations of all that a module's code can call.
class Callees {
public:
    Callees(const Emitter& emit, const ir::Module& module, const Natives& natives);

    LLVMValueRef operator[](ir::FunctionId id) const { return m_functions[static_cast<std::size_t>(id)]; }
    /// Throws std::logic_error if the call is to a native that is missing or has another signature.
    LLVMValueRef of(const ir::Call& call);

    /// The natives called so far, for the linker.
    const std::map<std::string, void*>& nativeAddresses() const { return m_nativeAddresses; }

private:
    LLVMValueRef declare(const ir::Function& function) const;

    const Emitter& m_emit;
    const Natives& m_natives;
    std::vector<LLVMValueRef> m_functions;
    std::map<std::string, void*> m_nativeAddresses;
};

/// The letter of Natives::Native::signature for a value of this type.
char signatureLetter(const Type& type);
/// What is wrong with calling `symbol` as `signature`; empty if nothing is.
std::string describeMismatch(const Natives& natives, const std::string& symbol, const std::string& signature);

} // namespace tidepool::jit
