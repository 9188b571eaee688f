#include "core/lang/check/grids/grids.h"

#include "core/ecs/values/grid.h"
#include "core/lang/check/assets/sampling.h"
#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/literals.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/call_problems.h"
#include "core/lang/check/problems/grid_problems.h"
#include "core/lang/check/problems/type_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

enum class Axes : std::uint8_t { All, Leading };

/// The grid's `int2` or `int3`, from one of those or from an int for each axis. Those left out are 0.
ExprPtr checkGridPoint(Body& body, const Type& grid, const std::vector<const syntax::Expr*>& written,
                       Axes given, SourceRange range)
{
    const Type& point = *grid.key;
    std::vector<ExprPtr> parts;
    parts.reserve(point.length);
    for (const syntax::Expr* part : written)
        parts.push_back(checkValue(body, *part, written.size() == 1 ? &point : &intType()));
    if (parts.size() == 1 && !isNumber(*parts.front()->type))
        return coerce(body, std::move(parts.front()), point);
    if (parts.size() > point.length || (parts.size() < point.length && given == Axes::All))
        return fail(body.context, problem::gridAxes, range, grid.name, point.length, parts.size());

    for (ExprPtr& part : parts)
        part = coerce(body, std::move(part), intType());
    while (parts.size() < point.length)
        parts.push_back(makeInteger(intType(), 0, range));
    return makeFolded(point, range, code::Compose{std::move(parts)});
}

const Type& typeOfConstructed(Body& body, const syntax::CallExpr& call, SourceRange range,
                              const Type* expected)
{
    const std::uint32_t axes = gridAxesCalled(call);
    if (call.typeArguments.size() > 1) {
        body.context.report(problem::containerArguments, range, body.context.quote(call.callee->range),
                            "int");
        return invalidType();
    }
    if (!call.typeArguments.empty()) {
        const syntax::TypeName& cell = call.typeArguments.front();
        return resolveGrid(body.context, resolveStoredType(body, cell), axes, cell.range);
    }
    if (!hasContext(body, range, expected))
        return invalidType();
    const Type& type = expected->kind == TypeKind::Optional ? *expected->element : *expected;
    if (type.kind == TypeKind::Grid && type.key->length == axes)
        return type;
    body.context.report(problem::typelessMismatch, range, body.context.quote(range), expected->name);
    return invalidType();
}

} // namespace

std::uint32_t gridAxesNamed(std::string_view name)
{
    return name == "Grid2" ? 2 : name == "Grid3" ? 3 : 0;
}

const Type& resolveGrid(Context& context, const Type& cell, std::uint32_t axes, SourceRange cellRange)
{
    if (isInvalid(cell))
        return cell;
    if (cell.isPlain)
        return context.program.types.gridOf(cell, axes);
    context.report(problem::cellNotPlain, cellRange, cell.name, "the cell of a grid");
    return invalidType();
}

std::uint32_t gridAxesCalled(const syntax::CallExpr& call)
{
    const auto* name = std::get_if<syntax::NameExpr>(&call.callee->node);
    return name && !call.isLocal ? gridAxesNamed(name->name) : 0;
}

bool constructsGrid(const Body& body, const syntax::CallExpr& call)
{
    if (gridAxesCalled(call) == 0)
        return false;
    const syntax::Name name{std::get<syntax::NameExpr>(call.callee->node).name, call.callee->range};
    return findEntries(body.context, body.site, {&name, 1}, Wanted::Callee).empty();
}

ExprPtr checkGridConstructor(Body& body, const syntax::CallExpr& call, SourceRange range,
                             const Type* expected)
{
    const Type& type = typeOfConstructed(body, call, range, expected);
    if (isInvalid(type) || !requirePlainArguments(body, call, true))
        return makeInvalid(range);
    std::vector<const syntax::Expr*> written;
    for (const syntax::Argument& argument : call.arguments) {
        if (argument.isOut)
            return fail(body.context, problem::unexpectedOut, argument.range,
                        body.context.quote(call.callee->range));
        written.push_back(argument.value.get());
    }

    ExprPtr size = checkGridPoint(body, type, written, Axes::Leading, range);
    Value grid = Value::zero(type);
    const Value* constant = constantOf(*size);
    if (!constant)
        return callPrelude(body, "MakeGrid",
                           operandList(makeConstant(std::move(grid), range), std::move(size)), range);
    GridWriter(type, grid.bytes()).reset(gridPointOf(type, constant->view().bytes));
    return makeConstant(std::move(grid), range);
}

ExprPtr checkCell(Body& body, ExprPtr grid, const syntax::IndexExpr& access, SourceRange range)
{
    const Type& type = *grid->type;
    std::vector<const syntax::Expr*> written(access.indexes.size());
    std::ranges::transform(access.indexes, written.begin(),
                           [](const syntax::ExprPtr& index) { return index.get(); });
    ExprPtr position = checkGridPoint(body, type, written, Axes::All, range);
    return makeFolded(*type.element, range, code::Element{std::move(grid), std::move(position)});
}

bool showsAsTexture(const Context& context, const Type& from, const Type& to)
{
    if (from.kind != TypeKind::Grid || from.key->length != 2)
        return false;
    const TypeSymbol* symbol = context.symbols.of(to);
    const bool isPicture = from.element->kind == TypeKind::Color || from.element->kind == TypeKind::Float;
    return isPicture && symbol && symbol->isPrelude("Texture");
}

ExprPtr convertToTexture(Body& body, ExprPtr grid)
{
    const SourceRange range = grid->range;
    ExprPtr blank = makeConstant(blankTextureOfGrid(body, *grid), range);
    return callPrelude(body, "TextureOfGrid", operandList(std::move(grid), std::move(blank)), range);
}

} // namespace tidepool::checker
