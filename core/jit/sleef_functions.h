#pragma once

#include "core/jit/emitter.h"
#include "core/jit/host_machine.h"

namespace tidepool::jit {

/// Calls to SLEEF's `cinz` functions, whose scalar and vector forms give the same bits.
class SleefFunctions {
public:
    SleefFunctions(const Emitter& emit, const HostMachine& machine, Optimize optimize);

    /// Calls the scalar form of "sin", "pow" or the like, and tells the vectoriser about the others.
    LLVMValueRef call(std::string_view name, const std::vector<LLVMValueRef>& arguments);
    /// Keeps the vector forms for the vectoriser, and takes calls that are alike for all rows out of loops.
    void beforeOptimizing();
    /// Inlines the masked forms that are used, and drops the others.
    void afterOptimizing();

private:
    struct Form {
        unsigned lanes;
        std::string_view suffix;
    };

    std::string declare(std::string_view name, Form form, std::size_t arity);
    /// The form for a call under a condition, which skips the work if no lane meets it.
    std::string defineMasked(const std::string& vectorForm);
    LLVMValueRef addPureFunction(const std::string& symbol, LLVMTypeRef result,
                                 std::vector<LLVMTypeRef> parameters);

    const Emitter& m_emit;
    const HostMachine& m_machine;
    std::vector<Form> m_vectorForms;
    std::vector<LLVMValueRef> m_declarations;
};

} // namespace tidepool::jit
