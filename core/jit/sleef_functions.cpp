#include "core/jit/sleef_functions.h"

#include <fmt/format.h>

namespace tidepool::jit {
namespace {

/// The optimiser drops nothing that this array names.
constexpr const char* keeperName = "llvm.compiler.used";

} // namespace

SleefFunctions::SleefFunctions(const Emitter& emit, const HostMachine& machine, Optimize optimize)
    : m_emit(emit), m_machine(machine)
{
    if (optimize == Optimize::No)
        return;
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
    std::vector<std::string> variants;
    for (const Form form : m_vectorForms) {
        const auto offer = [&](char masking, const std::string& symbol) {
            variants.push_back(fmt::format("_ZGV_LLVM_{}{}{}_{}({})", masking, form.lanes,
                                           std::string(arguments.size(), 'v'), scalar, symbol));
        };
        // The vectoriser takes the first that will do.
        const std::string plain = declare(name, form, arguments.size());
        offer('N', plain);
        offer('M', defineMasked(plain));
    }
    LLVMValueRef result = m_emit.call(LLVMGetNamedFunction(m_emit.module(), scalar.c_str()), arguments);
    if (!variants.empty())
        LLVMAddCallSiteAttribute(
            result, LLVMAttributeFunctionIndex,
            m_emit.textAttribute("vector-function-abi-variant", fmt::to_string(fmt::join(variants, ","))));
    return result;
}

void SleefFunctions::beforeOptimizing()
{
    if (m_declarations.empty())
        return;
    LLVMValueRef list = LLVMConstArray2(m_emit.pointerType(), m_declarations.data(), m_declarations.size());
    LLVMValueRef keeper = LLVMAddGlobal(m_emit.module(), LLVMTypeOf(list), keeperName);
    LLVMSetInitializer(keeper, list);
    LLVMSetLinkage(keeper, LLVMAppendingLinkage);
    LLVMSetSection(keeper, "llvm.metadata");

    // Only this step may run a call ahead of its condition. Others would do so for each row.
    m_machine.runPasses(m_emit.module(), "always-inline,function(sroa,early-cse,simplifycfg)");
    for (LLVMValueRef function : m_declarations)
        m_emit.addAttribute(function, "speculatable");
    m_machine.runPasses(m_emit.module(), "function(loop-mssa(licm<allowspeculation>))");
    for (LLVMValueRef function : m_declarations)
        Emitter::removeAttribute(function, "speculatable");
}

void SleefFunctions::afterOptimizing()
{
    if (m_declarations.empty())
        return;
    LLVMDeleteGlobal(LLVMGetNamedGlobal(m_emit.module(), keeperName));
    m_machine.runPasses(m_emit.module(), "always-inline");
}

std::string SleefFunctions::declare(std::string_view name, Form form, std::size_t arity)
{
    std::string symbol = fmt::format("Sleef_cinz_{}f{}_u10{}", name, form.lanes, form.suffix);
    if (LLVMGetNamedFunction(m_emit.module(), symbol.c_str()))
        return symbol;

    LLVMTypeRef scalar = LLVMFloatTypeInContext(m_emit.context());
    LLVMTypeRef type = form.lanes == 1 ? scalar : LLVMVectorType(scalar, form.lanes);
    addPureFunction(symbol, type, std::vector(arity, type));
    return symbol;
}

std::string SleefFunctions::defineMasked(const std::string& vectorForm)
{
    std::string symbol = "masked." + vectorForm;
    if (LLVMGetNamedFunction(m_emit.module(), symbol.c_str()))
        return symbol;

    LLVMValueRef plain = LLVMGetNamedFunction(m_emit.module(), vectorForm.c_str());
    LLVMTypeRef type = LLVMGetReturnType(LLVMGlobalGetValueType(plain));
    const unsigned lanes = LLVMGetVectorSize(type);
    std::vector parameters(LLVMCountParams(plain), type);
    parameters.push_back(LLVMVectorType(m_emit.integerType(1), lanes));
    LLVMValueRef masked = addPureFunction(symbol, type, parameters);
    LLVMSetLinkage(masked, LLVMInternalLinkage);
    m_emit.addAttribute(masked, "alwaysinline");

    const Emitter emit(m_emit.module());
    emit.moveTo(LLVMAppendBasicBlockInContext(emit.context(), masked, "entry"));
    LLVMBasicBlockRef some = emit.newBlock("some");
    LLVMBasicBlockRef none = emit.newBlock("none");
    LLVMValueRef mask = LLVMGetLastParam(masked);
    LLVMBuildCondBr(emit.builder(), emit.callIntrinsic("llvm.vector.reduce.or", LLVMTypeOf(mask), {mask}),
                    some, none);

    emit.moveTo(some);
    // What the other lanes hold might send all of them down a slow path.
    std::vector ones(lanes, LLVMConstReal(LLVMGetElementType(type), 1));
    std::vector<LLVMValueRef> arguments;
    for (unsigned index = 0; index < LLVMCountParams(plain); ++index)
        arguments.push_back(
            emit.select(mask, LLVMGetParam(masked, index), LLVMConstVector(ones.data(), lanes)));
    LLVMBuildRet(emit.builder(), emit.call(plain, std::move(arguments)));

    emit.moveTo(none);
    LLVMBuildRet(emit.builder(), LLVMConstNull(type));
    return symbol;
}

LLVMValueRef SleefFunctions::addPureFunction(const std::string& symbol, LLVMTypeRef result,
                                             std::vector<LLVMTypeRef> parameters)
{
    LLVMValueRef function = m_emit.addFunction(symbol, result, std::move(parameters));
    // "memory" with the value 0 touches none.
    for (const std::string_view attribute : {"memory", "willreturn", "nosync"})
        m_emit.addAttribute(function, attribute);
    m_declarations.push_back(function);
    return function;
}

} // namespace tidepool::jit
