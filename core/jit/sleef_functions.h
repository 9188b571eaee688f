#pragma once

#include "core/jit/emitter.h"
#include "core/jit/host_machine.h"

namespace tidepool::jit {

/// Calls to SLEEF's `cinz` functions, whose scalar and vector forms give the same bits.
class SleefFunctions {
public:
    SleefFunctions(const Emitter& emit, const HostMachine& machine);

    /// Calls the scalar form of "sin", "pow" or the like, and tells the vectoriser about the others.
    LLVMValueRef call(std::string_view name, const std::vector<LLVMValueRef>& arguments);
    /// Keeps the optimiser from dropping the vector forms before the vectoriser can use them.
    void keepDeclarations();

private:
    struct Form {
        unsigned lanes;
        std::string_view suffix;
    };

    std::string declare(std::string_view name, Form form, std::size_t arity);

    const Emitter& m_emit;
    std::vector<Form> m_vectorForms;
    std::vector<LLVMValueRef> m_declarations;
};

} // namespace tidepool::jit
