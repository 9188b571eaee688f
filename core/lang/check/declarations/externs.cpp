#include "core/lang/check/declarations/externs.h"

#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/problems/name_problems.h"

#include <array>

namespace tidepool::checker {
namespace {

constexpr auto effectNames = std::to_array<std::pair<std::string_view, Effect>>({
    {"Logs", Effect::Logs},
    {"Rolls", Effect::Rolls},
    {"UsesThis", Effect::UsesThis},
    {"SpawnsInMatch", Effect::SpawnsInMatch},
    {"ChangesMatch", Effect::ChangesMatch},
    {"ChangesLocal", Effect::ChangesLocal},
    {"ReadsLocal", Effect::ReadsLocal},
    {"ReadsHierarchy", Effect::ReadsHierarchy},
    {"Draws", Effect::Draws},
    {"ShowsWidget", Effect::ShowsWidget},
    {"PlaysSound", Effect::PlaysSound},
    {"WaitsForTicks", Effect::WaitsForTicks},
    {"WaitsForFrames", Effect::WaitsForFrames},
});

constexpr auto intrinsicNames = std::to_array<std::pair<std::string_view, Operation>>({
    {"Abs", Operation::Abs},     {"Floor", Operation::Floor}, {"Ceil", Operation::Ceil},
    {"Trunc", Operation::Trunc}, {"Round", Operation::Round}, {"Sqrt", Operation::Sqrt},
    {"Sin", Operation::Sin},     {"Cos", Operation::Cos},     {"Tan", Operation::Tan},
    {"Asin", Operation::Asin},   {"Acos", Operation::Acos},   {"Atan", Operation::Atan},
    {"Atan2", Operation::Atan2}, {"Exp", Operation::Exp},     {"Exp2", Operation::Exp2},
    {"Log", Operation::Log},     {"Log2", Operation::Log2},   {"Log10", Operation::Log10},
    {"Pow", Operation::Pow},     {"AsInt", Operation::AsInt}, {"AsFloat", Operation::AsFloat},
});

/// What the name written at `range` stands for.
template <class Meaning, std::size_t Size>
Meaning meaningOf(Context& context, const std::array<std::pair<std::string_view, Meaning>, Size>& names,
                  std::string_view kind, SourceRange range)
{
    const std::string_view written = context.program.sources->textOf(range);
    for (const auto& [name, meaning] : names) {
        if (name == written)
            return meaning;
    }
    context.report(problem::unknownName, range, kind, written);
    return {};
}

} // namespace

void bindPreludeFunction(Context& context, const FunctionSymbol& symbol, code::Function& function)
{
    const std::vector<syntax::Attribute>& attributes = *symbol.attributes;
    if (const syntax::Attribute* does = findAttribute(attributes, "Does")) {
        for (const syntax::Attribute::Argument& argument : does->arguments)
            function.declaredEffects.add(meaningOf(context, effectNames, "effect", argument.range));
    }
    if (symbol.declaration->body)
        return;
    if (hasAttribute(attributes, "Intrinsic")) {
        function.binding = code::Function::Binding::Intrinsic;
        function.operation = meaningOf(context, intrinsicNames, "intrinsic", function.declaredAt);
        return;
    }
    function.binding = code::Function::Binding::Native;
    function.symbol = symbol.name;
    if (const syntax::Attribute* renamed = findAttribute(attributes, "NativeName")) {
        const auto& literal = std::get<syntax::LiteralExpr>(renamed->arguments.front().value->node);
        function.symbol = std::get<std::string>(literal.value);
    }
}

} // namespace tidepool::checker
