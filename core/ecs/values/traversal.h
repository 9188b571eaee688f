#pragma once

#include "core/ecs/values/heap_object.h"
#include "core/ecs/values/type.h"

#include <functional>

// Walks over the parts of values. A game can nest containers a million deep, so nothing here
// recurses into one. `Byte` is std::byte, const or not.

namespace tidepool {

/// The pointer that stands for the text or container at `value`.
inline HeapObject*& objectAt(std::byte* value)
{
    return *reinterpret_cast<HeapObject**>(value);
}

inline HeapObject* objectAt(const std::byte* value)
{
    return *reinterpret_cast<HeapObject* const*>(value);
}

enum class LocalFields : std::uint8_t { Include, Skip };

/// Calls `visit(type, bytes)` for each scalar, text and container stored in place in a value.
template <class Byte, class Visit>
void forEachAtom(const Type& type, Byte* value, LocalFields localFields, const Visit& visit)
{
    for (const Leaf& leaf : type.leaves) {
        if (leaf.local && localFields == LocalFields::Skip)
            continue;
        if (leaf.type->kind != TypeKind::Array) {
            visit(*leaf.type, value + leaf.offset);
            continue;
        }
        const Type& element = *leaf.type->element;
        for (std::size_t index = 0; index < leaf.type->length; ++index)
            forEachAtom(element, value + leaf.offset + index * element.size, localFields, visit);
    }
}

/// Calls `visit(object)` for each text and container stored in place in a value, unless it is null.
template <class Byte, class Visit>
void forEachObjectIn(const Type& type, Byte* value, const Visit& visit)
{
    if (type.isPlain)
        return;
    forEachAtom(type, value, LocalFields::Include, [&](const Type& atom, Byte* bytes) {
        if (atom.isOnHeap() && objectAt(bytes))
            visit(objectAt(bytes));
    });
}

using ItemVisitor = std::function<void(const Type&, std::byte*)>;

/// Visits a list's elements, a map's keys and values in turn, or a grid's stored cells.
void forEachItem(const HeapObject& object, const ItemVisitor& visit);
/// Whether it is a container whose items can hold text or containers.
bool canHoldObjects(const HeapObject& object);
/// Every container in a value, at any depth: each once, and after those that it holds.
std::vector<HeapObject*> containersIn(ValueView value);
/// About how much memory the text and containers in a value take.
std::size_t heapBytesOf(ValueView value);

} // namespace tidepool
