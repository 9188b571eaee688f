#pragma once

#include "core/ecs/entity.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/printing.h"
#include "core/ecs/values/text.h"
#include "core/ecs/values/type_table.h"

#include <QString>

// Shorthand for making types and values in tests.

namespace tidepool {

inline const Type& intType = builtin::type(TypeKind::Int);
inline const Type& floatType = builtin::type(TypeKind::Float);
inline const Type& textType = builtin::type(TypeKind::Text);
inline const Type& entityType = builtin::type(TypeKind::Entity);

inline Type& declareStruct(TypeTable& types, std::string name, std::vector<Field> fields = {})
{
    Type& type = types.declare(TypeKind::Struct, std::move(name));
    type.fields = std::move(fields);
    TypeTable::layOut(type);
    return type;
}

/// A temporary lasts until the end of the statement.
template <class T>
const std::byte* bytesOf(const T& object)
{
    return reinterpret_cast<const std::byte*>(&object);
}

template <class T>
Value listOf(const Type& type, std::initializer_list<T> items)
{
    Value list = Value::zero(type);
    for (const T& item : items)
        ListWriter(type, list.bytes()).add(bytesOf(item));
    return list;
}

inline QString shown(const Value& value, NumberFormat format = {})
{
    return value.type() ? QString::fromStdString(printValue(value.view(), format)) : QString("nothing");
}

inline int ownersOf(const Text& text)
{
    return static_cast<HeapObject*>(ValueView{nullptr, bytesOf(text)}.as<void*>())->owners;
}

} // namespace tidepool
