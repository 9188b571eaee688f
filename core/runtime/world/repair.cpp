#include "core/runtime/world/repair.h"

#include <cmath>
#include <cstring>

namespace tidepool {
namespace {

bool isSound(ValueView scalar)
{
    switch (scalar.type->kind) {
    case TypeKind::Float: return std::isfinite(scalar.as<float>());
    case TypeKind::Double: return std::isfinite(scalar.as<double>());
    case TypeKind::Enum: return findEnumerator(scalar) != nullptr;
    default: return true;
    }
}

template <class T>
bool isLessAs(ValueView left, ValueView right)
{
    return left.as<T>() < right.as<T>();
}

bool isLess(ValueView left, ValueView right)
{
    switch (left.type->kind) {
    case TypeKind::Byte: return isLessAs<std::uint8_t>(left, right);
    case TypeKind::Int:
    case TypeKind::Char: return isLessAs<std::int32_t>(left, right);
    case TypeKind::Long: return isLessAs<std::int64_t>(left, right);
    case TypeKind::Float: return isLessAs<float>(left, right);
    case TypeKind::Double: return isLessAs<double>(left, right);
    default: return false;
    }
}

/// A bound has the type of its field, or of one element if the field is an array.
void applyBound(const Type& type, std::byte* value, const Value& bound, bool isMinimum)
{
    const Type* bounded = bound.type();
    if (!bounded)
        return;
    for (std::byte* item = value; item < value + type.size; item += bounded->size) {
        for (const Leaf& leaf : bounded->leaves) {
            const ValueView lane{leaf.type, item + leaf.offset};
            const ValueView limit{leaf.type, bound.bytes() + leaf.offset};
            if (isMinimum ? isLess(lane, limit) : isLess(limit, lane))
                std::memcpy(item + leaf.offset, limit.bytes, leaf.type->size);
        }
    }
}

void repairPart(const Type& type, std::byte* value, const std::byte* fallback)
{
    if (type.isScalar() && !isSound({&type, value}))
        std::memcpy(value, fallback, type.size);
    if (type.kind == TypeKind::Array) {
        for (std::size_t offset = 0; offset < type.size; offset += type.element->size)
            repairPart(*type.element, value + offset, fallback + offset);
    }
    for (const Field& field : type.fields) {
        std::byte* part = value + field.offset;
        repairPart(*field.type, part, fallback + field.offset);
        applyBound(*field.type, part, field.attributes.minimum, true);
        applyBound(*field.type, part, field.attributes.maximum, false);
    }
}

} // namespace

void repairValue(std::byte* value, const Value& defaults)
{
    repairPart(*defaults.type(), value, defaults.bytes());
}

} // namespace tidepool
