#include "core/ecs/values/type_table.h"

#include "core/base/alignment.h"

#include <fmt/core.h>

#include <algorithm>

namespace tidepool {
namespace {

Blending blendingInside(const Type& record, const Field& field, const Leaf& leaf)
{
    if (record.kind == TypeKind::Quaternion)
        return Blending::Quaternion;
    if (record.kind == TypeKind::Optional || field.attributes.snap || field.attributes.local)
        return Blending::None;
    if (field.attributes.rotation && leaf.blending == Blending::Linear)
        return Blending::Angle;
    return leaf.blending;
}

void layOutRecord(Type& record)
{
    std::uint32_t end = 0;
    for (Field& field : record.fields) {
        field.offset = alignUp(end, field.type->alignment);
        end = field.offset + field.type->size;
        record.alignment = std::max(record.alignment, field.type->alignment);
        record.isPlain = record.isPlain && field.type->isPlain;
        for (const Leaf& leaf : field.type->leaves) {
            record.leaves.push_back({.type = leaf.type,
                                     .offset = field.offset + leaf.offset,
                                     .blending = blendingInside(record, field, leaf),
                                     .local = leaf.local || field.attributes.local});
        }
    }
    // As in C++, a struct without fields takes a byte, so that the elements of a list have addresses.
    record.size = std::max(alignUp(end, record.alignment), 1U);
}

void layOutLeaf(Type& type)
{
    if (type.kind == TypeKind::Array) {
        type.size = type.element->size * type.length;
        type.alignment = type.element->alignment;
        type.isPlain = type.element->isPlain;
    } else if (type.isOnHeap()) {
        type.size = type.alignment = sizeof(void*);
        type.isPlain = false;
    } else {
        type.size = type.alignment = type.size != 0 ? type.size : 4;
    }
    type.leaves.push_back({.type = &type, .blending = type.isFloating() ? Blending::Linear : Blending::None});
}

/// The outermost length is written first: two `int[5]` are an `int[2][5]`.
std::string arrayName(const Type& element, std::uint32_t length)
{
    const Type* innermost = &element;
    while (innermost->kind == TypeKind::Array)
        innermost = innermost->element;
    return std::string(element.name).insert(innermost->name.size(), fmt::format("[{}]", length));
}

} // namespace

TypeTable::~TypeTable()
{
    // Defaults and bounds need their types to be released, so they go while all of those are here.
    for (Type& type : m_types) {
        type.assets.clear();
        for (Field& field : type.fields) {
            field.writtenDefault = {};
            field.attributes = {};
        }
    }
}

Type& TypeTable::declare(TypeKind kind, std::string name)
{
    return m_types.emplace_back(Type{.kind = kind, .name = std::move(name)});
}

void TypeTable::layOut(Type& type)
{
    type.leaves.clear();
    if (type.isRecord())
        layOutRecord(type);
    else if (type.kind != TypeKind::Opaque)
        layOutLeaf(type);
}

const Type& TypeTable::intern(Type wanted)
{
    const Type*& known = m_interned[{wanted.kind, wanted.element, wanted.key, wanted.length}];
    if (!known) {
        known = &m_types.emplace_back(std::move(wanted));
        layOut(m_types.back());
    }
    return *known;
}

const Type& TypeTable::arrayOf(const Type& element, std::uint32_t length)
{
    return intern(
        {.kind = TypeKind::Array, .name = arrayName(element, length), .element = &element, .length = length});
}

const Type& TypeTable::optionalOf(const Type& element)
{
    return intern({.kind = TypeKind::Optional,
                   .name = element.name + "?",
                   .fields = {{.name = "hasValue", .type = &builtin::type(TypeKind::Bool)},
                              {.name = "value", .type = &element}},
                   .element = &element});
}

const Type& TypeTable::listOf(const Type& element)
{
    return intern(
        {.kind = TypeKind::List, .name = fmt::format("List<{}>", element.name), .element = &element});
}

const Type& TypeTable::setOf(const Type& key)
{
    return intern(
        {.kind = TypeKind::Set, .name = fmt::format("Set<{}>", key.name), .element = &key, .key = &key});
}

const Type& TypeTable::mapOf(const Type& key, const Type& element)
{
    return intern({.kind = TypeKind::Map,
                   .name = fmt::format("Map<{}, {}>", key.name, element.name),
                   .element = &element,
                   .key = &key});
}

const Type& TypeTable::gridOf(const Type& element, std::uint32_t dimensions)
{
    return intern({.kind = TypeKind::Grid,
                   .name = fmt::format("Grid{}<{}>", dimensions, element.name),
                   .element = &element,
                   .key = &builtin::vector(TypeKind::Int, dimensions)});
}

} // namespace tidepool
