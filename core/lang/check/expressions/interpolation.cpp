#include "core/lang/check/expressions/interpolation.h"

#include "core/base/parse_number.h"
#include "core/ecs/values/traversal.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/literals.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/type_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

bool hasNoTextForm(const Type& type)
{
    return type.kind == TypeKind::Matrix || type.kind == TypeKind::Grid;
}

ExprPtr requirePrintable(Body& body, ExprPtr value)
{
    if (isOutcome(*value->type) && refuseWrapper(body.context, *value))
        return makeInvalid(value->range);
    const Type* culprit = findWithin(*value->type, hasNoTextForm);
    if (!culprit)
        return value;
    return fail(body.context, problem::notPrintable, value->range, body.context.quote(value->range),
                culprit->name);
}

/// How many digits a format may ask of a type. None suits it if `most` is below `fewest`.
struct DigitRange {
    int fewest = 0;
    int most = -1;
    int unwritten = 0;
};

DigitRange digitsAllowed(char format, const Type& type)
{
    const Type& lane = laneType(type);
    if (format == 'F' && (isInteger(lane) || lane.isFloating()))
        return {0, lane.kind == TypeKind::Double ? 17 : 9, 2};
    if (format == 'D' && isInteger(lane))
        return {1, 32, 1};
    if ((format == 'X' || format == 'x') && isInteger(lane))
        return {1, lane.kind == TypeKind::Long ? 16 : 8, 0};
    return {};
}

void applyFormat(Body& body, const syntax::Name& format, code::Interpolation::Part& part)
{
    const std::string_view text = format.text;
    const char letter = text.empty() ? ' ' : text.front();
    part.format = letter == 'f' ? 'F' : letter == 'd' ? 'D' : letter;
    const DigitRange allowed = digitsAllowed(part.format, *part.value->type);
    part.digits = allowed.unwritten;
    bool isRight = allowed.most >= allowed.fewest;
    if (isRight && text.size() > 1) {
        part.digits = parseNumber<int>(std::string_view(text).substr(1)).value_or(allowed.most + 1);
        isRight = part.digits >= allowed.fewest && part.digits <= allowed.most;
    }
    if (!isRight && refuseWrapper(body.context, *part.value))
        part.value = makeInvalid(format.range);
    else if (!isRight)
        part.value = fail(body.context, problem::badFormat, format.range, text, part.value->type->name);
}

/// Long text is left to the evaluation of constants, which counts what it makes, or to the running game.
ExprPtr foldUnlessLong(code::Interpolation node, SourceRange range)
{
    constexpr std::size_t largestFoldedPart = 4096;
    const auto isLong = [](const code::Interpolation::Part& part) {
        const Value* value = constantOf(*part.value);
        return value && heapBytesOf(value->view()) > largestFoldedPart;
    };
    const auto isMistake = [](const code::Interpolation::Part& part) { return isInvalid(*part.value); };
    if (std::ranges::any_of(node.parts, isLong) && std::ranges::none_of(node.parts, isMistake))
        return make(textType(), range, std::move(node));
    return makeFolded(textType(), range, std::move(node));
}

} // namespace

ExprPtr checkInterpolation(Body& body, const syntax::InterpolatedExpr& text, SourceRange range)
{
    code::Interpolation node;
    for (const syntax::InterpolatedExpr::Part& written : text.parts) {
        code::Interpolation::Part& part = node.parts.emplace_back();
        part.value = written.value ? requirePrintable(body, checkValue(body, *written.value))
                                   : makeText(written.text, range);
        if (written.format && !isInvalid(*part.value))
            applyFormat(body, *written.format, part);
    }
    return foldUnlessLong(std::move(node), range);
}

ExprPtr concatenate(Body& body, ExprPtr left, ExprPtr right, SourceRange range)
{
    code::Interpolation node;
    // A chain of `+` makes one text, not one for each link.
    if (auto* earlier = std::get_if<code::Interpolation>(&left->node))
        node = std::move(*earlier);
    else
        node.parts.push_back({requirePrintable(body, std::move(left))});
    node.parts.push_back({requirePrintable(body, std::move(right))});
    return foldUnlessLong(std::move(node), range);
}

} // namespace tidepool::checker
