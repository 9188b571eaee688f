#include "core/jit/callees.h"

#include "core/ir/lookup_abi.h"

#include <fmt/core.h>

namespace tidepool::jit {
namespace {

/// LLVM moves a load out of a branch only if it knows both.
void promiseReadable(const Emitter& emit, LLVMValueRef function, LLVMAttributeIndex address, std::size_t size,
                     std::size_t alignment)
{
    emit.addAttribute(function, "dereferenceable", address, size);
    emit.addAttribute(function, "align", address, alignment);
}

/// Lets LLVM ask for the table, and read it, once before a loop.
void describeLookupTable(const Emitter& emit, LLVMValueRef native)
{
    // A `memory` of 0 is none at all.
    for (const std::string_view promise : {"memory", "speculatable", "willreturn", "nosync", "nofree"})
        emit.addAttribute(native, promise);
    promiseReadable(emit, native, LLVMAttributeReturnIndex, sizeof(LookupTable), alignof(LookupTable));
}

} // namespace

Callees::Callees(const Emitter& emit, const ir::Module& module, const Natives& natives)
    : m_emit(emit), m_natives(natives)
{
    for (const ir::Function& function : module.functions)
        m_functions.push_back(function.takesBlock ? nullptr : declare(function));
}

LLVMValueRef Callees::declare(const ir::Function& function) const
{
    std::vector<LLVMTypeRef> parameters;
    parameters.reserve(function.parameters.size());
    for (const ir::VariableId parameter : function.parameters)
        parameters.push_back(m_emit.typeOf(*function[parameter].type));
    LLVMValueRef declared =
        m_emit.addFunction("tide." + function.name,
                           function.result ? m_emit.typeOf(*function.result->type) : nullptr, parameters);
    LLVMSetLinkage(declared, LLVMInternalLinkage);
    // A routine stays whole: its promises about aliasing hold best as attributes of its parameters.
    if (function.routine)
        m_emit.addAttribute(declared, "noinline");
    else if (function.isSmall)
        m_emit.addAttribute(declared, "alwaysinline");

    promiseReadable(m_emit, declared, 1, sizeof(ExecutionState), alignof(ExecutionState));
    for (unsigned index = 0; index < parameters.size(); ++index) {
        const ir::Variable& variable = function[function.parameters[index]];
        if (variable.isUnaliased)
            m_emit.addAttribute(declared, "noalias", index + 1);
        if (variable.readable && variable.readable->size > 0)
            promiseReadable(m_emit, declared, index + 1, variable.readable->size,
                            variable.readable->alignment);
    }
    // Only so may LLVM keep a singleton's field in a register when just some entities change it.
    for (unsigned index = 0; index < function.bindings.size(); ++index) {
        const Binding& binding = function.bindings[index];
        if (binding.kind == Binding::Kind::Value && binding.isWritten)
            m_emit.addAttribute(declared, "writable",
                                parameters.size() - function.bindings.size() + index + 1);
    }
    return declared;
}

LLVMValueRef Callees::of(const ir::Call& call)
{
    if (const auto* id = std::get_if<ir::FunctionId>(&call.callee))
        return (*this)[*id];

    const auto& symbol = std::get<std::string>(call.callee);
    const std::string name = "native." + symbol;
    if (LLVMValueRef declared = LLVMGetNamedFunction(m_emit.module(), name.c_str()))
        return declared;

    std::string signature(1, call.result ? signatureLetter(*call.result->type) : 'v');
    std::vector<LLVMTypeRef> parameters{m_emit.pointerType()};
    for (const auto& [place, byAddress] : call.arguments) {
        const Type& type = byAddress ? ir::addressType() : *place.type;
        signature += signatureLetter(type);
        parameters.push_back(m_emit.typeOf(type));
    }
    if (const std::string mismatch = describeMismatch(m_natives, symbol, signature); !mismatch.empty())
        throw std::logic_error(mismatch);

    m_nativeAddresses[name] = m_natives.find(symbol)->address;
    LLVMValueRef declared =
        m_emit.addFunction(name, call.result ? m_emit.typeOf(*call.result->type) : nullptr, parameters);
    if (symbol == "blame" || symbol == "unshare" || symbol == helper::fillLookupEntry)
        m_emit.addAttribute(declared, "cold");
    if (symbol == helper::lookupTable)
        describeLookupTable(m_emit, declared);
    return declared;
}

char signatureLetter(const Type& type)
{
    if (&type == &ir::addressType() || !type.isScalar())
        return 'p';
    if (type.isFloating())
        return type.kind == TypeKind::Float ? 'f' : 'd';
    return static_cast<char>('0' + type.size);
}

std::string describeMismatch(const Natives& natives, const std::string& symbol, const std::string& signature)
{
    const Natives::Native* native = natives.find(symbol);
    if (!native)
        return fmt::format("There is no native '{}'.", symbol);
    if (native->signature != signature)
        return fmt::format("The native '{}' is {} in C++, but {} in Tide.", symbol, native->signature,
                           signature);
    return {};
}

} // namespace tidepool::jit
