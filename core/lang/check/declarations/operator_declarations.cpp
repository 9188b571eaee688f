#include "core/lang/check/declarations/operator_declarations.h"

#include "core/lang/check/problems/declaration_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

/// The comparison that must be declared along with this one; empty for any other operator.
std::string_view partnerOf(std::string_view spelling)
{
    using Pair = std::pair<std::string_view, std::string_view>;
    for (const auto& [one, other] : {Pair{"==", "!="}, Pair{"<", ">"}, Pair{"<=", ">="}}) {
        if (spelling == one || spelling == other)
            return spelling == one ? other : one;
    }
    return {};
}

std::string unmetDemand(const Instance& declared)
{
    const TypeSymbol& owner = *declared.symbol->owner;
    const std::string& spelling = declared.symbol->declaration->name.text;
    const std::size_t count = declared.parameters.size();
    const bool isUnary = spelling == "!" || spelling == "~";
    if (count != (isUnary ? 1 : 2) && (spelling != "-" || count != 1))
        return isUnary ? "take one parameter" : "take two parameters";
    if (std::ranges::count(declared.parameters, owner.type, &Instance::Parameter::type) == 0)
        return fmt::format("have a parameter of type {}", owner.type->name);
    if (std::ranges::any_of(declared.parameters, [](const Instance::Parameter& parameter) {
            return parameter.hasDefault() || parameter.access != code::Access::Read;
        }))
        return "take read-only parameters with no defaults";
    if (declared.result == &builtin::nothing())
        return "return a value";

    const std::string_view partner = partnerOf(spelling);
    if (!partner.empty() && declared.result->kind != TypeKind::Bool)
        return "return a bool";
    if (!partner.empty() && !owner.methods.contains(partner))
        return fmt::format("be declared together with operator {}", partner);
    return {};
}

} // namespace

void checkOperatorDeclaration(Context& context, const Instance& declared)
{
    const syntax::Name& name = declared.symbol->declaration->name;
    const std::string demand = declared.symbol->owner ? unmetDemand(declared) : "be declared inside a struct";
    if (!demand.empty())
        context.report(problem::badOperatorDeclaration, name.range, name.text, demand);
}

} // namespace tidepool::checker
