#include "core/lang/check/calls/constructors.h"

#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/edges.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/call_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

using Parts = std::vector<ExprPtr>;

ExprPtr refuseParts(Body& body, const Type& type, const Parts& parts, SourceRange range,
                    std::string_view takes)
{
    std::string given;
    for (const ExprPtr& part : parts) {
        if (refuseWrapper(body.context, *part))
            return makeInvalid(range);
        given += (given.empty() ? "" : ", ") + part->type->name;
    }
    return fail(body.context, problem::badConstructor, range, type.name, given, takes);
}

/// A code point, or 0 if the number is none.
ExprPtr constructChar(Body& body, ExprPtr number, SourceRange range)
{
    const bool isConstant = constantOf(*number) != nullptr;
    const code::Variable& held = body.addTemporary(*number->type, range);
    const auto compare = [&](Operation operation, std::int64_t limit) {
        return makeOperation(boolType(), range, operation,
                             operandList(makeReference(held, range), makeInteger(*held.type, limit, range)));
    };
    const auto isBetween = [&](std::int64_t first, std::int64_t last) {
        return makeOperation(
            boolType(), range, Operation::And,
            operandList(compare(Operation::GreaterEqual, first), compare(Operation::LessEqual, last)));
    };
    const Type& type = builtin::type(TypeKind::Char);
    ExprPtr isValid = makeOperation(boolType(), range, Operation::Or,
                                    operandList(isBetween(0, 0xD7FF), isBetween(0xE000, 0x10FFFF)));
    code::Sequence sequence{
        .result = make(type, range,
                       code::Conditional{std::move(isValid), convert(makeReference(held, range), type),
                                         makeInteger(type, 0, range)})};
    sequence.statements.push_back({range, code::Declare{&held, std::move(number)}});
    ExprPtr result = make(type, range, std::move(sequence));
    return isConstant ? makeConstant(valueOf(body, *result), range) : std::move(result);
}

/// A player is stored as its slot plus 1, and any negative slot is no player.
ExprPtr constructPlayer(Body& body, ExprPtr slot, SourceRange range)
{
    ExprPtr number = makeOperation(intType(), range, Operation::Add,
                                   operandList(std::move(slot), makeInteger(intType(), 1, range)));
    if (const Value* constant = constantOf(*number))
        number = makeInteger(intType(), std::max(constant->view().as<int>(), 0), range);
    else
        number = callPrelude(body, "Math.Max",
                             operandList(std::move(number), makeInteger(intType(), 0, range)), range);
    return convert(std::move(number), builtin::type(TypeKind::Player));
}

ExprPtr constructScalar(Body& body, const Type& type, Parts parts, SourceRange range)
{
    const Type& from = parts.size() == 1 ? *parts.front()->type : builtin::nothing();
    const bool isSmallInteger = convertsImplicitly(from, intType());
    if (&from == &type) // A copy, so that it cannot be assigned.
        return makeFolded(type, range, code::Sequence{.result = std::move(parts.front())});
    if (type.kind == TypeKind::Enum || type.kind == TypeKind::Player) {
        if (!isSmallInteger)
            return refuseParts(body, type, parts, range, "one int");
        ExprPtr number = convert(std::move(parts.front()), intType());
        return type.kind == TypeKind::Enum ? convert(std::move(number), type)
                                           : constructPlayer(body, std::move(number), range);
    }
    if (!isNumber(from) && from.kind != TypeKind::Enum)
        return refuseParts(body, type, parts, range,
                           from.kind == TypeKind::Bool ? "one number; for a bool, write 'b ? 1 : 0'"
                                                       : "one number or enum");

    ExprPtr value = std::move(parts.front());
    const bool isNarrow = type.kind == TypeKind::Byte || type.kind == TypeKind::Char;
    if (from.kind == TypeKind::Enum || (isNarrow && from.kind != TypeKind::Long))
        value = convert(std::move(value), intType());
    return type.kind == TypeKind::Char ? constructChar(body, std::move(value), range)
                                       : convert(std::move(value), type);
}

/// How many lanes the parts have in all; 0 if one is no number, vector or colour.
std::uint32_t countLanes(const Parts& parts)
{
    std::uint32_t count = 0;
    for (const ExprPtr& part : parts) {
        const Type& type = *part->type;
        if (!isNumber(type) && type.kind != TypeKind::Vector && type.kind != TypeKind::Color)
            return 0;
        count += laneCount(type);
    }
    return count;
}

ExprPtr compose(const Type& type, Parts parts, SourceRange range)
{
    const Type& lane = laneType(type);
    for (ExprPtr& part : parts) {
        if (&laneType(*part->type) == &lane)
            continue;
        const std::uint32_t count = laneCount(*part->type);
        if (part->type->kind == TypeKind::Color)
            part = compose(builtin::vector(TypeKind::Float, count), operandList(std::move(part)), range);
        part = convert(std::move(part), builtin::vector(lane.kind, count));
    }
    return makeFolded(type, range, code::Compose{std::move(parts)});
}

/// The numbers are written row by row, and run in that order, but are stored column by column.
ExprPtr composeByRows(Body& body, const Type& matrix, Parts parts, SourceRange range)
{
    code::Sequence sequence;
    Parts byColumns(parts.size());
    for (std::size_t index = 0; index < parts.size(); ++index) {
        ExprPtr part = std::move(parts[index]);
        if (!constantOf(*part)) {
            const code::Variable& held = body.addTemporary(*part->type, range);
            sequence.statements.push_back(
                {range, code::Declare{&held, std::exchange(part, makeReference(held, range))}});
        }
        byColumns[index % matrix.length * matrix.length + index / matrix.length] = std::move(part);
    }
    sequence.result = compose(matrix, std::move(byColumns), range);
    return sequence.statements.empty() ? std::move(sequence.result)
                                       : make(matrix, range, std::move(sequence));
}

ExprPtr constructMatrix(Body& body, const Type& type, Parts parts, SourceRange range)
{
    const Type& first = parts.empty() ? builtin::nothing() : *parts.front()->type;
    if ((type.length == 3 && first.kind == TypeKind::Quaternion) ||
        (type.length == 4 && &first == &builtin::matrix(3)))
        return callPrelude(body, type.name + ".FromRotation", std::move(parts), range);
    const bool hasAllLanes = countLanes(parts) == laneCount(type);
    if (hasAllLanes && parts.size() == laneCount(type))
        return composeByRows(body, type, std::move(parts), range);
    if (hasAllLanes && std::ranges::all_of(
                           parts, [&](const ExprPtr& part) { return laneCount(*part->type) == type.length; }))
        return compose(type, std::move(parts), range);
    return refuseParts(body, type, parts, range,
                       fmt::format("{} columns, or {} numbers row by row", type.length, laneCount(type)));
}

ExprPtr constructFromLanes(Body& body, const Type& type, Parts parts, SourceRange range)
{
    if (type.kind == TypeKind::Quaternion && parts.size() == 1 && parts.front()->type == &builtin::matrix(3))
        return callPrelude(body, "quaternion.FromMatrix", std::move(parts), range);
    if (type.kind == TypeKind::Color && countLanes(parts) == 3)
        parts.push_back(makeConstant(Value::of(floatType(), 1.0F), range));
    const std::uint32_t count = countLanes(parts);
    if (count == laneCount(type) || (count == 1 && type.kind == TypeKind::Vector))
        return compose(type, std::move(parts), range);
    const std::string takes =
        type.kind == TypeKind::Color  ? "3 or 4 channels"
        : type.kind == TypeKind::Rect ? "x, y, width and height"
        : type.kind == TypeKind::Vector
            ? fmt::format("one number, or numbers and vectors with {} parts in all", type.length)
            : "x, y, z and w, a float4 or a float3x3";
    return refuseParts(body, type, parts, range, takes);
}

ExprPtr constructFromParts(Body& body, const Type& type, Parts parts, SourceRange range)
{
    if (isNumber(type) || type.kind == TypeKind::Enum || type.kind == TypeKind::Player)
        return constructScalar(body, type, std::move(parts), range);
    if (type.kind == TypeKind::Matrix)
        return constructMatrix(body, type, std::move(parts), range);
    if (laneCount(type) > 1)
        return constructFromLanes(body, type, std::move(parts), range);
    const TypeSymbol* symbol = body.context.symbols.of(type);
    if (symbol && symbol->isPrelude("Random"))
        return callPrelude(body, "Random.FromSeed", std::move(parts), range);
    const std::string form = type.kind == TypeKind::Struct ? type.name + " { field = value }"
                             : type.kind == TypeKind::Text ? "$\"{value}\""
                             : type.kind == TypeKind::Bool ? "value != 0"
                                                           : "default";
    return fail(body.context, problem::noConstructor, range, type.name, form);
}

} // namespace

ExprPtr construct(Body& body, const Type& type, CallRequest request)
{
    if (relationshipOf(body.context, type))
        return constructEdge(body, type, std::move(request));
    Parts parts;
    for (Argument& argument : request.arguments)
        parts.push_back(argument.value ? std::move(argument.value)
                                       : checkValue(body, *argument.written->value));
    if (isInvalid(type) || std::ranges::any_of(parts, [](const ExprPtr& part) { return isInvalid(*part); }))
        return makeInvalid(request.range);
    ExprPtr result = constructFromParts(body, type, std::move(parts), request.range);
    result->range = request.range;
    return result;
}

bool hasConstructor(const TypeSymbol& symbol)
{
    return symbol.role < TypeRole::Struct || symbol.isPrelude("Random");
}

} // namespace tidepool::checker
