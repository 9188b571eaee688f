#include "core/lang/check/expressions/operator_types.h"

#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/type_traits.h"

#include <algorithm>
#include <cassert>

namespace tidepool::checker {
namespace {

const Type& promoted(const Type& type)
{
    return type.kind == TypeKind::Byte || type.kind == TypeKind::Char ? intType() : type;
}

/// Numbers and vectors, brought to one scalar type. A scalar beside a vector stays a scalar.
std::optional<OperatorTypes> widened(const Type& left, const Type& right)
{
    const auto isNumeric = [](const Type& type) { return isNumber(type) || type.kind == TypeKind::Vector; };
    if (!isNumeric(left) || !isNumeric(right))
        return std::nullopt;
    const Type& leftLane = promoted(laneType(left));
    const Type& rightLane = promoted(laneType(right));
    const Type& lane = convertsImplicitly(leftLane, rightLane) ? rightLane : leftLane;
    const std::uint32_t leftCount = laneCount(left);
    const std::uint32_t rightCount = laneCount(right);
    const std::uint32_t count = std::max(leftCount, rightCount);
    const bool sizesAgree = leftCount == rightCount || leftCount == 1 || rightCount == 1;
    if (!convertsImplicitly(rightLane, lane) || !sizesAgree || (count > 1 && lane.kind == TypeKind::Long))
        return std::nullopt;
    return {{&builtin::vector(lane.kind, leftCount), &builtin::vector(lane.kind, rightCount),
             &builtin::vector(lane.kind, count)}};
}

/// Where a colour or a matrix takes part.
std::optional<OperatorTypes> blockArithmeticTypes(syntax::Operator op, const Type& left, const Type& right)
{
    using syntax::Operator;
    const bool isProduct = op == Operator::Multiply;
    const bool isSum = op == Operator::Add || op == Operator::Subtract;
    if (&left == &right && (isSum || (isProduct && left.kind == TypeKind::Color)))
        return {{&left, &left, &left}};
    if ((isProduct || op == Operator::Divide) && convertsImplicitly(right, floatType()))
        return {{&left, &floatType(), &left}};
    if (isProduct && convertsImplicitly(left, floatType()))
        return {{&floatType(), &right, &right}};
    return std::nullopt;
}

std::optional<OperatorTypes> comparisonTypes(bool isEquality, const Type& left, const Type& right)
{
    if (const auto numeric = widened(left, right)) {
        const bool isComparable =
            numeric->left == numeric->right && (isEquality || numeric->result->isScalar());
        return isComparable ? std::optional(OperatorTypes{numeric->left, numeric->right, &boolType()})
                            : std::nullopt;
    }
    if (&left == &right && left.kind == TypeKind::Enum)
        return {{&intType(), &intType(), &boolType()}};
    if (&left == &right && isEquality && hasEquality(left))
        return {{&left, &left, &boolType()}};
    return std::nullopt;
}

} // namespace

std::optional<OperatorTypes> unaryTypes(syntax::Operator op, const Type& operand)
{
    const Type& type = promoted(operand);
    bool isFit = type.kind == TypeKind::Bool;
    if (op == syntax::Operator::Negate)
        isFit = isNumber(type) || type.kind == TypeKind::Vector || type.kind == TypeKind::Matrix;
    else if (op == syntax::Operator::BitNot)
        isFit = isInteger(laneType(type));
    return isFit ? std::optional(OperatorTypes{&type, &type, &type}) : std::nullopt;
}

std::optional<OperatorTypes> binaryTypes(syntax::Operator op, const Type& left, const Type& right)
{
    using syntax::Operator;
    if (op >= Operator::Equal)
        return comparisonTypes(op <= Operator::NotEqual, left, right);
    const auto isBlock = [](const Type& type) {
        return type.kind == TypeKind::Color || type.kind == TypeKind::Matrix;
    };
    if (isBlock(left) || isBlock(right))
        return blockArithmeticTypes(op, left, right);

    const std::optional<OperatorTypes> types = widened(left, right);
    const bool needsIntegers = op >= Operator::Remainder;
    const bool countIsTooWide =
        op >= Operator::ShiftLeft && right.kind == TypeKind::Long && left.kind != TypeKind::Long;
    if (!types || (needsIntegers && !isInteger(laneType(*types->result))) || countIsTooWide)
        return std::nullopt;
    return types;
}

Operation operationOf(syntax::Operator op)
{
    using syntax::Operator;
    switch (op) {
    case Operator::Add: return Operation::Add;
    case Operator::Subtract: return Operation::Subtract;
    case Operator::Multiply: return Operation::Multiply;
    case Operator::Divide: return Operation::Divide;
    case Operator::Remainder: return Operation::Remainder;
    case Operator::BitAnd: return Operation::And;
    case Operator::BitOr: return Operation::Or;
    case Operator::BitXor: return Operation::Xor;
    case Operator::ShiftLeft: return Operation::ShiftLeft;
    case Operator::ShiftRight: return Operation::ShiftRight;
    case Operator::Equal: return Operation::Equal;
    case Operator::NotEqual: return Operation::NotEqual;
    case Operator::Less: return Operation::Less;
    case Operator::LessEqual: return Operation::LessEqual;
    case Operator::Greater: return Operation::Greater;
    case Operator::GreaterEqual: return Operation::GreaterEqual;
    case Operator::Negate: return Operation::Negate;
    case Operator::LogicalNot:
    case Operator::BitNot: return Operation::Not;
    case Operator::LogicalAnd:
    case Operator::LogicalOr:
    case Operator::Coalesce: break;
    }
    assert(false && "a lazy operator is no operation");
    return {};
}

} // namespace tidepool::checker
