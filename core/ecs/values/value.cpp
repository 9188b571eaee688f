#include "core/ecs/values/value.h"

#include "core/ecs/values/traversal.h"

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

void assignDefaults(const Type& type, std::byte* value)
{
    if (type.kind == TypeKind::Array) {
        for (std::size_t index = 0; index < type.length; ++index)
            assignDefaults(*type.element, value + index * type.element->size);
    } else if (type.kind == TypeKind::Struct) {
        for (const Field& field : type.fields) {
            if (field.writtenDefault.type())
                assignValue(*field.type, value + field.offset, field.writtenDefault.bytes());
            else
                assignDefaults(*field.type, value + field.offset);
        }
    }
}

} // namespace

ValueView ValueView::field(std::size_t index) const
{
    const Field& field = type->fields[index];
    return {field.type, bytes + field.offset};
}

Value::Value(ValueView original) : m_type(original.type)
{
    if (!m_type || m_type->size == 0)
        return;
    if (m_type->size > inlineSize)
        m_storage.allocated = new std::byte[m_type->size];
    std::memcpy(bytes(), original.bytes, m_type->size);
    retainValue(*m_type, original.bytes);
}

Value::Value(const Value& other) : Value(other.view()) {}

Value::Value(Value&& other) noexcept
    : m_type(std::exchange(other.m_type, nullptr)), m_storage(other.m_storage)
{}

Value& Value::operator=(Value other) noexcept
{
    std::swap(m_type, other.m_type);
    std::swap(m_storage, other.m_storage);
    return *this;
}

Value::~Value()
{
    if (!m_type)
        return;
    releaseValue(*m_type, bytes());
    if (m_type->size > inlineSize)
        delete[] m_storage.allocated;
}

Value Value::zero(const Type& type)
{
    Value value;
    value.m_type = &type;
    if (type.size > inlineSize)
        value.m_storage.allocated = new std::byte[type.size];
    std::memset(value.bytes(), 0, type.size);
    return value;
}

Value Value::defaultOf(const Type& type)
{
    Value value = zero(type);
    assignDefaults(type, value.bytes());
    return value;
}

std::byte* Value::bytes()
{
    return m_type && m_type->size > inlineSize ? m_storage.allocated : m_storage.inlined;
}

const std::byte* Value::bytes() const
{
    return m_type && m_type->size > inlineSize ? m_storage.allocated : m_storage.inlined;
}

void Value::setField(std::size_t index, ValueView value)
{
    const Field& field = m_type->fields[index];
    assignValue(*field.type, bytes() + field.offset, value.bytes);
}

void retainValue(const Type& type, const std::byte* value)
{
    forEachObjectIn(type, value, retainObject);
}

void releaseValue(const Type& type, std::byte* value)
{
    forEachObjectIn(type, value, [](HeapObject*& object) { releaseObject(std::exchange(object, nullptr)); });
}

void assignValue(const Type& type, std::byte* target, const std::byte* source)
{
    if (type.isPlain) {
        std::memmove(target, source, type.size);
        return;
    }
    // The source may live in one of the target's containers, so those are released last, with the copy.
    Value copy(ValueView{&type, source});
    std::swap_ranges(target, target + type.size, copy.bytes());
}

} // namespace tidepool
