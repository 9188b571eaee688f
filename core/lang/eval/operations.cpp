#include "core/lang/eval/operations.h"

#include "core/ecs/values/text.h"

#include <sleef.h>

#include <bit>
#include <cassert>
#include <cmath>
#include <limits>

namespace tidepool::eval {
namespace {

std::int64_t operateOnIntegers(Operation operation, const Type& type, std::int64_t a, std::int64_t b)
{
    // Unsigned arithmetic wraps, and signed would be undefined.
    const auto x = static_cast<std::uint64_t>(a);
    const auto y = static_cast<std::uint64_t>(b);
    const std::uint64_t count = y & (type.size * 8 - 1);
    switch (operation) {
    case Operation::Add: return static_cast<std::int64_t>(x + y);
    case Operation::Subtract: return static_cast<std::int64_t>(x - y);
    case Operation::Multiply: return static_cast<std::int64_t>(x * y);
    case Operation::Divide: return b == 0 ? 0 : b == -1 ? static_cast<std::int64_t>(-x) : a / b;
    case Operation::Remainder: return b == 0 || b == -1 ? 0 : a % b;
    case Operation::Negate: return static_cast<std::int64_t>(-x);
    case Operation::Not: return type.kind == TypeKind::Bool ? a ^ 1 : ~a;
    case Operation::And: return a & b;
    case Operation::Or: return a | b;
    case Operation::Xor: return a ^ b;
    case Operation::ShiftLeft: return static_cast<std::int64_t>(x << count);
    case Operation::ShiftRight: return a >> count;
    case Operation::AsFloat: return a;
    default: assert(false && "not an operation on integers"); return 0;
    }
}

float transcend(Operation operation, float a, float b)
{
    switch (operation) {
    case Operation::Sin: return Sleef_cinz_sinf1_u10purec(a);
    case Operation::Cos: return Sleef_cinz_cosf1_u10purec(a);
    case Operation::Tan: return Sleef_cinz_tanf1_u10purec(a);
    case Operation::Asin: return Sleef_cinz_asinf1_u10purec(a);
    case Operation::Acos: return Sleef_cinz_acosf1_u10purec(a);
    case Operation::Atan: return Sleef_cinz_atanf1_u10purec(a);
    case Operation::Atan2: return Sleef_cinz_atan2f1_u10purec(a, b);
    case Operation::Exp: return Sleef_cinz_expf1_u10purec(a);
    case Operation::Exp2: return Sleef_cinz_exp2f1_u10purec(a);
    case Operation::Log: return Sleef_cinz_logf1_u10purec(a);
    case Operation::Log2: return Sleef_cinz_log2f1_u10purec(a);
    case Operation::Log10: return Sleef_cinz_log10f1_u10purec(a);
    case Operation::Pow: return Sleef_cinz_powf1_u10purec(a, b);
    default: assert(false && "not an operation on floats"); return 0;
    }
}

template <class Real>
Real operateOnReals(Operation operation, Real a, Real b)
{
    switch (operation) {
    case Operation::Add: return a + b;
    case Operation::Subtract: return a - b;
    case Operation::Multiply: return a * b;
    case Operation::Divide: return a / b;
    case Operation::Negate: return -a;
    case Operation::Abs: return std::fabs(a);
    case Operation::Floor: return std::floor(a);
    case Operation::Ceil: return std::ceil(a);
    case Operation::Trunc: return std::trunc(a);
    case Operation::Round: return std::nearbyint(a);
    case Operation::Sqrt: return std::sqrt(a);
    default: return transcend(operation, static_cast<float>(a), static_cast<float>(b));
    }
}

Value operateOnScalars(Operation operation, ValueView a, ValueView b, const Type& result)
{
    constexpr std::int32_t bitsOfNan = 0x7FC00000;
    if (operation == Operation::AsInt)
        return integerValue(result, std::isnan(a.as<float>()) ? bitsOfNan : a.as<std::int32_t>());
    if (a.type->kind == TypeKind::Float)
        return Value::of(result, operateOnReals(operation, a.as<float>(), b.as<float>()));
    if (a.type->kind == TypeKind::Double)
        return Value::of(result, operateOnReals(operation, a.as<double>(), b.as<double>()));
    return integerValue(result, operateOnIntegers(operation, *a.type, integerOf(a), integerOf(b)));
}

/// A double holds every float exactly.
double realOf(ValueView scalar)
{
    return scalar.type->kind == TypeKind::Float ? scalar.as<float>() : scalar.as<double>();
}

std::partial_ordering compareScalars(ValueView a, ValueView b)
{
    if (a.type->kind == TypeKind::Text)
        return viewOfText(a.bytes) <=> viewOfText(b.bytes);
    if (a.type->isFloating())
        return realOf(a) <=> realOf(b);
    return integerOf(a) <=> integerOf(b);
}

bool areEqual(ValueView a, ValueView b)
{
    for (std::size_t lane = 0; lane < std::max(a.type->leaves.size(), b.type->leaves.size()); ++lane) {
        if (!std::is_eq(compareScalars(laneOf(a, lane), laneOf(b, lane))))
            return false;
    }
    return true;
}

std::optional<bool> compare(Operation operation, ValueView a, ValueView b)
{
    switch (operation) {
    case Operation::Equal: return areEqual(a, b);
    case Operation::NotEqual: return !areEqual(a, b);
    case Operation::Less: return std::is_lt(compareScalars(a, b));
    case Operation::LessEqual: return std::is_lteq(compareScalars(a, b));
    case Operation::Greater: return std::is_gt(compareScalars(a, b));
    case Operation::GreaterEqual: return std::is_gteq(compareScalars(a, b));
    default: return std::nullopt;
    }
}

template <class Integer>
Integer saturate(double real)
{
    using Limits = std::numeric_limits<Integer>;
    if (std::isnan(real))
        return 0;
    if (real <= static_cast<double>(Limits::min()))
        return Limits::min();
    if (real >= static_cast<double>(Limits::max()))
        return Limits::max();
    return static_cast<Integer>(real);
}

template <class Real>
Real toReal(ValueView scalar)
{
    return scalar.type->isFloating() ? static_cast<Real>(realOf(scalar))
                                     : static_cast<Real>(integerOf(scalar));
}

Value convertScalar(ValueView scalar, const Type& result)
{
    if (result.kind == TypeKind::Float)
        return Value::of(result, toReal<float>(scalar));
    if (result.kind == TypeKind::Double)
        return Value::of(result, toReal<double>(scalar));
    if (!scalar.type->isFloating())
        return integerValue(result, integerOf(scalar));
    if (result.kind == TypeKind::Long)
        return integerValue(result, saturate<std::int64_t>(realOf(scalar)));
    return integerValue(result, saturate<std::int32_t>(realOf(scalar)));
}

} // namespace

ValueView laneOf(ValueView value, std::size_t lane)
{
    const std::vector<Leaf>& leaves = value.type->leaves;
    const Leaf& leaf = leaves[leaves.size() == 1 ? 0 : lane];
    return {leaf.type, value.bytes + leaf.offset};
}

void setLane(Value& value, std::size_t lane, ValueView scalar)
{
    const Leaf& leaf = value.type()->leaves[lane];
    std::memcpy(value.bytes() + leaf.offset, scalar.bytes, leaf.type->size);
}

std::int64_t integerOf(ValueView scalar)
{
    switch (scalar.type->size) {
    case 1: return scalar.as<std::uint8_t>();
    case 2: return scalar.as<std::uint16_t>();
    case 4: return scalar.as<std::int32_t>();
    default: return scalar.as<std::int64_t>();
    }
}

Value integerValue(const Type& type, std::int64_t number)
{
    static_assert(std::endian::native == std::endian::little, "the low bits must come first");
    return Value::of(type, number);
}

Value operate(Operation operation, std::span<const Value> operands, const Type& result)
{
    const ValueView a = operands.front().view();
    const ValueView b = operands.back().view();
    if (const std::optional<bool> holds = compare(operation, a, b))
        return Value::of(result, *holds);

    Value value = Value::zero(result);
    for (std::size_t lane = 0; lane < result.leaves.size(); ++lane) {
        const Type& scalar = *result.leaves[lane].type;
        setLane(value, lane, operateOnScalars(operation, laneOf(a, lane), laneOf(b, lane), scalar).view());
    }
    return value;
}

Value convert(ValueView value, const Type& result)
{
    Value converted = Value::zero(result);
    for (std::size_t lane = 0; lane < result.leaves.size(); ++lane)
        setLane(converted, lane, convertScalar(laneOf(value, lane), *result.leaves[lane].type).view());
    return converted;
}

} // namespace tidepool::eval
