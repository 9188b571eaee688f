#include "core/lang/check/calls/generics.h"

#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/expressions/operator_types.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/grids/grids.h"
#include "core/lang/check/problems/call_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

TypeBindings unboundParameters(const FunctionSymbol& function)
{
    TypeBindings bindings;
    for (const syntax::Name& parameter : function.declaration->generics.parameters)
        bindings.emplace_back(parameter.text, nullptr);
    return bindings;
}

/// Binds the type parameters in `pattern` to the matching parts of `type`. False if it has another shape.
bool unify(const syntax::TypeName& pattern, const Type& type, TypeBindings& bindings)
{
    const std::string& name = pattern.name.parts.front().text;
    if (const auto binding = std::ranges::find(bindings, name, &TypeBindings::value_type::first);
        binding != bindings.end()) {
        if (!binding->second && type.kind != TypeKind::Opaque)
            binding->second = &type;
        return true;
    }
    if (pattern.arguments.empty())
        return name == type.name;
    const syntax::TypeName& first = pattern.arguments.front();
    if (name == "List")
        return type.kind == TypeKind::List && unify(first, *type.element, bindings);
    if (const std::uint32_t axes = gridAxesNamed(name); axes > 0)
        return type.kind == TypeKind::Grid && type.key->length == axes &&
               unify(first, *type.element, bindings);
    if (name == "Set")
        return type.kind == TypeKind::Set && unify(first, *type.key, bindings);
    return name == "Map" && type.kind == TypeKind::Map && unify(first, *type.key, bindings) &&
           unify(pattern.arguments.back(), *type.element, bindings);
}

bool meets(const Context& context, const Type& type, std::string_view demand)
{
    if (demand == "hashable")
        return isKeyType(type);
    const auto op = demand == "equatable" ? syntax::Operator::Equal : syntax::Operator::Less;
    const TypeSymbol* symbol = context.symbols.of(type);
    return binaryTypes(op, type, type) || (symbol && symbol->methods.contains(spellingOf(op)));
}

} // namespace

bool takesReceiver(Context& context, FunctionSymbol& method, const Type& receiver)
{
    if (!method.isGeneric())
        return instantiate(context, method).parameters.front().type == &receiver;
    TypeBindings bindings = unboundParameters(method);
    return unify(method.declaration->parameters.front().type, receiver, bindings);
}

std::optional<TypeBindings> inferTypeArguments(const FunctionSymbol& function, const CallRequest& request)
{
    TypeBindings bindings = unboundParameters(function);
    if (request.typeArguments.size() == bindings.size()) {
        for (std::size_t index = 0; index < bindings.size(); ++index)
            bindings[index].second = request.typeArguments[index];
    }
    std::vector<const Type*> given;
    if (request.receiver && !function.owner)
        given.push_back(request.receiver->type);
    for (const Argument& argument : request.arguments)
        given.push_back(argument.name() ? nullptr : argument.type);

    const std::vector<syntax::Parameter>& parameters = function.declaration->parameters;
    for (std::size_t index = 0; index < std::min(given.size(), parameters.size()); ++index) {
        if (given[index])
            unify(parameters[index].type, *given[index], bindings);
    }
    if (!std::ranges::all_of(bindings, &TypeBindings::value_type::second))
        return std::nullopt;
    return bindings;
}

bool requireConstraints(Context& context, const Instance& instance, SourceRange usedAt)
{
    const syntax::FunctionDecl& declaration = *instance.symbol->declaration;
    for (const syntax::Generics::Constraint& constraint : declaration.generics.constraints) {
        const auto binding =
            std::ranges::find(instance.bindings, constraint.parameter.text, &TypeBindings::value_type::first);
        for (const syntax::Name& demand : constraint.demands) {
            if (binding != instance.bindings.end() && !meets(context, *binding->second, demand.text)) {
                const std::string_view lack = demand.text == "hashable"    ? "be a key"
                                              : demand.text == "equatable" ? "be compared with '=='"
                                                                           : "be compared with '<'";
                context.report(problem::unmetConstraint, usedAt, declaration.name.text, lack,
                               binding->second->name);
                return false;
            }
        }
    }
    return true;
}

} // namespace tidepool::checker
