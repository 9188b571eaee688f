#include "core/ecs/values/grid.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/printing.h"
#include "core/ecs/values/text.h"
#include "core/library/runtime/reporting.h"
#include "core/library/runtime/value_access.h"

#include <charconv>

namespace tidepool::runtime {
namespace {

std::vector<std::string> namesOfFields(const Type& type)
{
    std::vector<std::string> names;
    names.reserve(type.fields.size());
    for (const tidepool::Field& field : type.fields)
        names.push_back(field.name);
    return names;
}

/// An optional stands for what it holds.
ValueView contentOf(const Value& value)
{
    const ValueView view = ValueAccess::viewOf(value);
    if (!value.hasValue())
        ValueAccess::refuse(value, "holds no value");
    return view.type->kind == TypeKind::Optional ? view.field(1) : view;
}

bool hasNumberedFields(ValueView view)
{
    return view.type->kind >= TypeKind::Vector && view.type->kind <= TypeKind::Rect;
}

std::optional<std::int64_t> wholeNumberIn(ValueView view)
{
    switch (view.type->kind) {
    case TypeKind::Byte: return view.as<std::uint8_t>();
    case TypeKind::Int:
    case TypeKind::Char: return view.as<std::int32_t>();
    case TypeKind::Long: return view.as<std::int64_t>();
    case TypeKind::Enum: return numberOfEnum(view);
    case TypeKind::Player: return std::int64_t{view.as<std::int32_t>()} - 1;
    default: return std::nullopt;
    }
}

/// Follows the `name`, `.name` or `[index]` that `rest` starts with, and drops it from there.
Value takeStep(const Value& from, std::string_view& rest, std::string_view fromPath)
{
    if (rest.starts_with('[')) {
        std::size_t index = 0;
        const auto [end, error] = std::from_chars(rest.data() + 1, rest.data() + rest.size(), index);
        const auto length = static_cast<std::size_t>(end - rest.data());
        if (error != std::errc() || !rest.substr(length).starts_with(']'))
            ValueAccess::refuse(from, fmt::format("has no '{}': an index is written like [2]", rest));
        rest.remove_prefix(length + 1);
        return from[index];
    }
    if (rest.starts_with('.'))
        rest.remove_prefix(1);
    const std::string_view name = rest.substr(0, rest.find_first_of(".["));
    rest.remove_prefix(name.size());
    const ValueView record = contentOf(from);
    return ValueAccess::partOf(from, record.field(requireField(*record.type, name, fromPath)),
                               fmt::format(".{}", name));
}

} // namespace

std::size_t requireField(const Type& record, std::string_view name, std::string_view path)
{
    if (const std::optional<std::size_t> index = record.findField(name))
        return *index;
    refuseName(fmt::format("'{}'", path), "field", name, namesOfFields(record));
}

Value ValueAccess::publish(tidepool::Value value, std::shared_ptr<const void> typeOwner, std::string path)
{
    // The value comes second, so that it ends before its type.
    const auto kept = std::make_shared<const std::pair<std::shared_ptr<const void>, tidepool::Value>>(
        std::move(typeOwner), std::move(value));
    return {{kept, kept->second.bytes()}, *kept->second.type(), std::move(path)};
}

Value ValueAccess::partOf(const Value& whole, ValueView part, std::string_view step)
{
    return {{whole.m_bytes, part.bytes}, *part.type, fmt::format("{}{}", whole.m_path, step)};
}

void ValueAccess::refuse(const Value& value, std::string_view complaint)
{
    throw Error(fmt::format("'{}' ({}) {}", value.m_path, value.typeName(), complaint));
}

Value::Value(std::shared_ptr<const std::byte> bytes, const Type& type, std::string path)
    : m_bytes(std::move(bytes)), m_type(&type), m_path(std::move(path))
{}

Value Value::operator[](std::string_view path) const
{
    Value part = takeStep(*this, path, m_path);
    while (!path.empty())
        part = takeStep(part, path, part.m_path);
    return part;
}

Value Value::operator[](std::size_t index) const
{
    const ValueView view = contentOf(*this);
    if (!view.type->isListOrArray() && !hasNumberedFields(view))
        ValueAccess::refuse(*this, "has no numbered elements");
    if (index >= size())
        ValueAccess::refuse(*this, fmt::format("has no element {}: its size is {}", index, size()));
    const ValueView element =
        view.type->isListOrArray() ? ListReader(view)[static_cast<int>(index)] : view.field(index);
    return ValueAccess::partOf(*this, element, fmt::format("[{}]", index));
}

std::size_t Value::size() const
{
    const ValueView view = contentOf(*this);
    if (view.type->isListOrArray())
        return static_cast<std::size_t>(ListReader(view).count());
    if (view.type->kind == TypeKind::Map || view.type->kind == TypeKind::Set)
        return static_cast<std::size_t>(MapReader(view).count());
    if (!hasNumberedFields(view))
        ValueAccess::refuse(*this, "has no numbered elements");
    return view.type->fields.size();
}

std::vector<Value> Value::elements() const
{
    const std::size_t count = size();
    std::vector<Value> all;
    all.reserve(count);
    if (const ValueView view = contentOf(*this); view.type->kind == TypeKind::Set) {
        for (const MapEntry& entry : MapReader(view).entries())
            all.push_back(ValueAccess::partOf(*this, entry.key, fmt::format("[{}]", all.size())));
    } else {
        for (std::size_t index = 0; index < count; ++index)
            all.push_back((*this)[index]);
    }
    return all;
}

std::vector<std::pair<Value, Value>> Value::entries() const
{
    const ValueView view = contentOf(*this);
    if (view.type->kind != TypeKind::Map)
        ValueAccess::refuse(*this, "is not a map");
    std::vector<std::pair<Value, Value>> all;
    all.reserve(size());
    for (const MapEntry& entry : MapReader(view).entries()) {
        all.emplace_back(ValueAccess::partOf(*this, entry.key, ".key"),
                         ValueAccess::partOf(*this, entry.value, fmt::format("[{}]", printValue(entry.key))));
    }
    return all;
}

Value Value::cell(int x, int y, int z) const
{
    const ValueView view = contentOf(*this);
    if (view.type->kind != TypeKind::Grid)
        ValueAccess::refuse(*this, "is not a grid");
    const bool isFlat = view.type->key->length == 2 && z == 0;
    const std::string step = isFlat ? fmt::format("[{}, {}]", x, y) : fmt::format("[{}, {}, {}]", x, y, z);
    const GridReader grid(view);
    if ((view.type->key->length == 2 && !isFlat) || !grid.contains({x, y, z}))
        ValueAccess::refuse(*this, "has no cell " + step);
    if (const std::byte* stored = grid.find({x, y, z}))
        return ValueAccess::partOf(*this, {view.type->element, stored}, step);
    return ValueAccess::publish(tidepool::Value::zero(*view.type->element), m_bytes, m_path + step);
}

bool Value::hasValue() const
{
    const ValueView view = ValueAccess::viewOf(*this);
    if (m_type->kind == TypeKind::Optional)
        return view.field(0).as<bool>();
    return m_type->kind != TypeKind::Player || view.as<std::int32_t>() != 0;
}

const std::string& Value::typeName() const
{
    return m_type->name;
}

std::vector<std::string> Value::fieldNames() const
{
    return namesOfFields(m_type->kind == TypeKind::Optional ? *m_type->element : *m_type);
}

std::string Value::toString() const
{
    return printValue(ValueAccess::viewOf(*this));
}

std::int64_t Value::readInteger(std::int64_t lowest, std::uint64_t highest) const
{
    const std::optional<std::int64_t> number = wholeNumberIn(contentOf(*this));
    if (!number)
        ValueAccess::refuse(*this, "cannot be read as an integer");
    if (*number < lowest || std::cmp_greater(*number, highest))
        ValueAccess::refuse(*this,
                            fmt::format("is {}, which is not from {} to {}", *number, lowest, highest));
    return *number;
}

void Value::requireSize(std::size_t wanted) const
{
    if (size() != wanted)
        ValueAccess::refuse(*this, fmt::format("has the size {}, not {}", size(), wanted));
}

bool Value::read(std::type_identity<bool>) const
{
    const ValueView view = contentOf(*this);
    if (view.type->kind != TypeKind::Bool)
        ValueAccess::refuse(*this, "cannot be read as a bool");
    return view.as<bool>();
}

double Value::read(std::type_identity<double>) const
{
    const ValueView view = contentOf(*this);
    if (view.type->isFloating())
        return view.type->kind == TypeKind::Float ? view.as<float>() : view.as<double>();
    const std::optional<std::int64_t> number = wholeNumberIn(view);
    if (!number)
        ValueAccess::refuse(*this, "cannot be read as a number");
    return static_cast<double>(*number);
}

std::string Value::read(std::type_identity<std::string>) const
{
    const ValueView view = contentOf(*this);
    if (view.type->kind == TypeKind::Text)
        return std::string(viewOfText(view.bytes));
    if (view.type->kind != TypeKind::Char && view.type->kind != TypeKind::Enum)
        ValueAccess::refuse(*this, "cannot be read as text; toString() shows any value");
    return printValue(view);
}

Entity Value::read(std::type_identity<Entity>) const
{
    const ValueView view = contentOf(*this);
    if (view.type->kind != TypeKind::Entity)
        ValueAccess::refuse(*this, "cannot be read as an Entity");
    return view.as<Entity>();
}

} // namespace tidepool::runtime
