#include "core/ecs/values/heap_object.h"

#include "core/ecs/values/objects/grid_object.h"
#include "core/ecs/values/objects/list_object.h"
#include "core/ecs/values/objects/map_object.h"
#include "core/ecs/values/objects/objects.h"
#include "core/ecs/values/objects/text_object.h"

#include <utility>

namespace tidepool {
namespace {

/// Says whether that was the last one.
bool dropOwner(HeapObject& object)
{
    return object.owners.fetch_sub(1, std::memory_order_acq_rel) == 1;
}

/// Frees the object itself, whatever became of its items.
void freeObject(HeapObject* object)
{
    switch (object->type->kind) {
    case TypeKind::Map:
    case TypeKind::Set: delete static_cast<MapObject*>(object); break;
    case TypeKind::Grid: delete static_cast<GridObject*>(object); break;
    default: noteHeapGivenBack(meteredBytesOf(*object)); ::operator delete(object);
    }
}

void freeWithItems(HeapObject* root)
{
    std::vector<HeapObject*> dying{root};
    const ItemVisitor releaseItem = [&](const Type& type, std::byte* item) {
        forEachObjectIn(type, item, [&](HeapObject* object) {
            if (!dropOwner(*object))
                return;
            if (canHoldObjects(*object))
                dying.push_back(object);
            else
                freeObject(object);
        });
    };
    while (!dying.empty()) {
        HeapObject* container = dying.back();
        dying.pop_back();
        forEachItem(*container, releaseItem);
        freeObject(container);
    }
}

HeapObject* copyBits(const HeapObject& container)
{
    switch (container.type->kind) {
    case TypeKind::List:
        return static_cast<const ListObject&>(container).copyBits(container.count, container.count);
    case TypeKind::Grid: return new GridObject(static_cast<const GridObject&>(container));
    default: return new MapObject(static_cast<const MapObject&>(container));
    }
}

} // namespace

void retainObject(HeapObject* object)
{
    if (object)
        object->owners.fetch_add(1, std::memory_order_relaxed);
}

void releaseObject(HeapObject* object)
{
    if (!object || !dropOwner(*object))
        return;
    if (canHoldObjects(*object))
        freeWithItems(object);
    else
        freeObject(object);
}

HeapObject* copyContainer(const HeapObject& container)
{
    HeapObject* copy = copyBits(container);
    if (canHoldObjects(*copy))
        forEachItem(*copy, retainValue);
    return copy;
}

std::size_t meteredBytesOf(const HeapObject& object)
{
    switch (object.type->kind) {
    case TypeKind::List: return static_cast<const ListObject&>(object).meteredBytes();
    case TypeKind::Map:
    case TypeKind::Set: return static_cast<const MapObject&>(object).meteredBytes();
    case TypeKind::Grid: return static_cast<const GridObject&>(object).meteredBytes();
    default: return static_cast<const TextObject&>(object).meteredBytes();
    }
}

void makeUnique(HeapObject*& object)
{
    // Text never changes, so it needs no copy.
    if (object && isShared(*object) && object->type->kind != TypeKind::Text)
        releaseObject(std::exchange(object, copyContainer(*object)));
}

} // namespace tidepool
