#include "core/lang/check/declarations/enums.h"

#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/eval/operations.h"

#include <limits>

namespace tidepool::checker {
namespace {

std::optional<std::int64_t> writtenNumber(Context& context, const TypeSymbol& enumeration,
                                          const syntax::Expr& written)
{
    Body body(context, enumeration.site);
    body.constantPurpose = "an enum member's value";
    ExprPtr number = checkExpression(body, written);
    if (number->type->kind == TypeKind::Enum)
        number = convert(std::move(number), intType());
    return integerOf(valueOf(body, *coerce(body, std::move(number), intType())));
}

void resolveNextMember(Context& context, TypeSymbol& enumeration)
{
    Type& type = *enumeration.draft;
    const syntax::EnumDecl::Member& member = membersOf(enumeration)[type.enumerators.size()];
    std::int64_t number = type.enumerators.empty() ? 0 : std::int64_t{type.enumerators.back().value} + 1;
    if (member.value)
        number = writtenNumber(context, enumeration, *member.value).value_or(0);

    using IntLimits = std::numeric_limits<std::int32_t>;
    const bool isNarrow = type.size < sizeof(std::int32_t);
    const std::int64_t lowest = isNarrow ? 0 : IntLimits::min();
    const std::int64_t highest = isNarrow ? (1 << (8 * type.size)) - 1 : IntLimits::max();
    if (number < lowest || number > highest) {
        context.report(problem::enumValueOutOfRange, member.name.range, member.name.text, number, lowest,
                       highest);
        number = 0;
    }
    type.enumerators.push_back({member.name.text, static_cast<std::int32_t>(number)});
}

/// Members are numbered in order, and only as far as is needed, so two enums can use each other.
void resolveFirstMembers(Context& context, TypeSymbol& enumeration, std::size_t count)
{
    enumeration.shape = Progress::Underway;
    while (enumeration.type->enumerators.size() < count)
        resolveNextMember(context, enumeration);
    enumeration.shape = Progress::NotStarted;
}

} // namespace

void resolveEnum(Context& context, TypeSymbol& enumeration)
{
    resolveFirstMembers(context, enumeration, membersOf(enumeration).size());
    enumeration.shape = Progress::Done;
}

std::optional<std::size_t> findEnumMember(const TypeSymbol& enumeration, std::string_view name)
{
    const auto found = enumeration.memberIndexes.find(name);
    return found == enumeration.memberIndexes.end() ? std::nullopt : std::optional(found->second);
}

Value enumMemberValue(Context& context, TypeSymbol& enumeration, std::size_t member, SourceRange usedAt)
{
    const Type& type = *enumeration.type;
    if (member >= type.enumerators.size()) {
        if (enumeration.shape == Progress::Underway) {
            context.report(problem::enumMemberNotYetKnown, usedAt, type.name,
                           membersOf(enumeration)[member].name.text);
            return {};
        }
        resolveFirstMembers(context, enumeration, member + 1);
    }
    return eval::integerValue(type, type.enumerators[member].value);
}

const std::vector<syntax::EnumDecl::Member>& membersOf(const TypeSymbol& enumeration)
{
    return std::get<syntax::EnumDecl>(enumeration.declaration->node).members;
}

} // namespace tidepool::checker
