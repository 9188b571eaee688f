#include "core/jit/sleef_functions.h"

#include <fmt/core.h>

namespace tidepool::jit {

SleefFunctions::SleefFunctions(const Emitter& emit, const HostMachine& machine) : m_emit(emit)
{
    if (machine.hasFeature("sse2"))
        m_vectorForms.push_back({4, "sse2"});
    if (machine.hasFeature("avx"))
        m_vectorForms.push_back({8, "avx"});
    if (machine.hasFeature("avx512f"))
        m_vectorForms.push_back({16, "avx512fnofma"});
}

LLVMValueRef SleefFunctions::call(std::string_view name, const std::vector<LLVMValueRef>& arguments)
{
    const std::string scalar = declare(name, {1, "purec"}, arguments.size());
    std::string variants;
    for (const Form form : m_vectorForms) {
        variants +=
            fmt::format("{}_ZGV_LLVM_N{}{}_{}({})", variants.empty() ? "" : ",", form.lanes,
                        std::string(arguments.size(), 'v'), scalar, declare(name, form, arguments.size()));
    }
    LLVMValueRef result = m_emit.call(LLVMGetNamedFunction(m_emit.module(), scalar.c_str()), arguments);
    if (!variants.empty())
        LLVMAddCallSiteAttribute(result, LLVMAttributeFunctionIndex,
                                 m_emit.textAttribute("vector-function-abi-variant", variants));
    return result;
}

void SleefFunctions::keepDeclarations()
{
    if (m_declarations.empty())
        return;
    LLVMValueRef list = LLVMConstArray2(m_emit.pointerType(), m_declarations.data(), m_declarations.size());
    LLVMValueRef used = LLVMAddGlobal(m_emit.module(), LLVMTypeOf(list), "llvm.compiler.used");
    LLVMSetInitializer(used, list);
    LLVMSetLinkage(used, LLVMAppendingLinkage);
    LLVMSetSection(used, "llvm.metadata");
}

std::string SleefFunctions::declare(std::string_view name, Form form, std::size_t arity)
{
    std::string symbol = fmt::format("Sleef_cinz_{}f{}_u10{}", name, form.lanes, form.suffix);
    if (LLVMGetNamedFunction(m_emit.module(), symbol.c_str()))
        return symbol;

    LLVMTypeRef scalar = LLVMFloatTypeInContext(m_emit.context());
    LLVMTypeRef type = form.lanes == 1 ? scalar : LLVMVectorType(scalar, form.lanes);
    LLVMValueRef function = m_emit.addFunction(symbol, type, std::vector(arity, type));
    // Together these say that it is pure: "memory" with the value 0 touches none.
    for (const std::string_view attribute : {"memory", "willreturn", "nosync", "speculatable"})
        m_emit.addAttribute(function, attribute);
    m_declarations.push_back(function);
    return symbol;
}

} // namespace tidepool::jit
