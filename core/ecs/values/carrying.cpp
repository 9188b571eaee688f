#include "core/ecs/values/carrying.h"

#include "core/ecs/values/grid_cells.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"

#include <algorithm>

namespace tidepool {
namespace {

template <class Number>
Value widened(ValueView value, const Type& type)
{
    switch (value.type->kind) {
    case TypeKind::Byte: return Value::of(type, static_cast<Number>(value.as<std::uint8_t>()));
    case TypeKind::Int: return Value::of(type, static_cast<Number>(value.as<std::int32_t>()));
    case TypeKind::Long: return Value::of(type, static_cast<Number>(value.as<std::int64_t>()));
    default: return Value::of(type, static_cast<Number>(value.as<float>()));
    }
}

Value carriedNumber(ValueView value, const Type& type)
{
    switch (type.kind) {
    case TypeKind::Int: return widened<std::int32_t>(value, type);
    case TypeKind::Long: return widened<std::int64_t>(value, type);
    case TypeKind::Float: return widened<float>(value, type);
    case TypeKind::Double: return widened<double>(value, type);
    default: return {};
    }
}

Value carriedEnum(ValueView value, const Type& type)
{
    std::int32_t number = numberOfEnum(value);
    if (const Enumerator* member = findEnumerator(value)) {
        const auto namesake = std::ranges::find(type.enumerators, member->name, &Enumerator::name);
        if (namesake == type.enumerators.end())
            return {};
        number = namesake->value;
    }
    // A narrower enum takes the low bytes.
    return Value::of(type, number);
}

Value carriedRecord(ValueView value, const Type& type)
{
    Value record = Value::defaultOf(type);
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const std::optional<std::size_t> old = value.type->findField(type.fields[index].name);
        if (const Value field = old ? carriedOver(value.field(*old), *type.fields[index].type) : Value();
            field.type())
            record.setField(index, field.view());
    }
    return record;
}

Value carriedArray(ValueView value, const Type& type)
{
    Value array = Value::defaultOf(type);
    const ListReader old(value);
    for (int index = 0; index < std::min(old.count(), static_cast<int>(type.length)); ++index)
        carryInto(array.bytes() + static_cast<std::size_t>(index) * type.element->size, old[index],
                  *type.element);
    return array;
}

Value carriedList(ValueView value, const Type& type)
{
    Value list = Value::zero(type);
    ListWriter writer(type, list.bytes());
    const ListReader old(value);
    writer.resize(old.count());
    for (int index = 0; index < writer.count(); ++index)
        carryInto(writer.element(index), old[index], *type.element);
    return list;
}

Value carriedMap(ValueView value, const Type& type)
{
    Value map = Value::zero(type);
    MapWriter writer(type, map.bytes());
    for (const MapEntry& entry : MapReader(value).entries()) {
        const Value key = carriedOver(entry.key, *type.key);
        if (key.type() && entry.value.type)
            carryInto(writer.claim(key.bytes()), entry.value, *type.element);
        else if (key.type())
            writer.add(key.bytes());
    }
    return map;
}

Value carriedGrid(ValueView value, const Type& type)
{
    Value grid = Value::zero(type);
    GridWriter writer(type, grid.bytes());
    writer.reset(GridReader(value).size());
    forEachStoredCell(value, [&](GridPoint position, ValueView cell) {
        carryInto(writer.claim(position), cell, *type.element);
    });
    return grid;
}

/// Whether two types are versions of one, so that what they hold is worth comparing.
bool correspond(const Type& old, const Type& type)
{
    // The kinds of number are listed from narrow to wide.
    if (old.kind != type.kind)
        return type.kind <= TypeKind::Double && old.kind >= TypeKind::Byte && old.kind < type.kind;
    if (type.kind == TypeKind::Struct || type.kind == TypeKind::Enum)
        return old.name == type.name;
    if (type.kind != TypeKind::Array && old.length != type.length)
        return false;
    return (!type.element || correspond(*old.element, *type.element)) &&
           (!type.key || correspond(*old.key, *type.key));
}

} // namespace

Value carriedOver(ValueView value, const Type& type)
{
    if (value.type == &type)
        return Value(value);
    if (!correspond(*value.type, type))
        return {};
    if (type.isRecord())
        return carriedRecord(value, type);
    switch (type.kind) {
    case TypeKind::Enum: return carriedEnum(value, type);
    case TypeKind::Array: return carriedArray(value, type);
    case TypeKind::List: return carriedList(value, type);
    case TypeKind::Map:
    case TypeKind::Set: return carriedMap(value, type);
    case TypeKind::Grid: return carriedGrid(value, type);
    default:
        return value.type->kind == type.kind ? Value(ValueView{&type, value.bytes})
                                             : carriedNumber(value, type);
    }
}

void carryInto(std::byte* target, ValueView value, const Type& type)
{
    if (const Value carried = carriedOver(value, type); target && carried.type())
        assignValue(type, target, carried.bytes());
}

} // namespace tidepool
