#include "core/ecs/values/traversal.h"

#include "core/ecs/values/objects/grid_object.h"
#include "core/ecs/values/objects/list_object.h"
#include "core/ecs/values/objects/map_object.h"
#include "core/ecs/values/objects/objects.h"

#include <unordered_set>

namespace tidepool {
namespace {

/// Without the text and containers in its items.
std::size_t ownBytesOf(const HeapObject& object)
{
    const bool isGrid = object.type->kind == TypeKind::Grid;
    return meteredBytesOf(object) + (isGrid ? static_cast<const GridObject&>(object).cellBytes() : 0);
}

} // namespace

void forEachItem(const HeapObject& object, const ItemVisitor& visit)
{
    switch (object.type->kind) {
    case TypeKind::List: static_cast<const ListObject&>(object).forEachItem(visit); break;
    case TypeKind::Map:
    case TypeKind::Set: static_cast<const MapObject&>(object).forEachItem(visit); break;
    case TypeKind::Grid: static_cast<const GridObject&>(object).forEachItem(visit); break;
    default: break;
    }
}

bool canHoldObjects(const HeapObject& object)
{
    const Type& type = *object.type;
    return (type.element && !type.element->isPlain) || (type.key && !type.key->isPlain);
}

std::vector<HeapObject*> containersIn(ValueView value)
{
    struct Step {
        HeapObject* container;
        bool isOpened = false;
    };
    std::vector<Step> steps;
    const auto addSteps = [&](const Type& type, const std::byte* bytes) {
        forEachObjectIn(type, bytes, [&](HeapObject* object) {
            if (object->type->kind != TypeKind::Text)
                steps.push_back({object});
        });
    };

    std::vector<HeapObject*> found;
    std::unordered_set<const HeapObject*> opened;
    addSteps(*value.type, value.bytes);
    while (!steps.empty()) {
        const Step step = steps.back();
        steps.pop_back();
        if (step.isOpened) {
            found.push_back(step.container);
        } else if (opened.insert(step.container).second) {
            steps.push_back({step.container, true});
            if (canHoldObjects(*step.container))
                forEachItem(*step.container, addSteps);
        }
    }
    return found;
}

std::size_t heapBytesOf(ValueView value)
{
    std::size_t bytes = 0;
    bool isNested = false;
    forEachObjectIn(*value.type, value.bytes, [&](const HeapObject* object) {
        bytes += ownBytesOf(*object);
        isNested = isNested || canHoldObjects(*object);
    });
    if (!isNested)
        return bytes;
    for (const HeapObject* container : containersIn(value)) {
        if (!canHoldObjects(*container))
            continue;
        forEachItem(*container, [&](const Type& type, const std::byte* item) {
            forEachObjectIn(type, item, [&](const HeapObject* object) { bytes += ownBytesOf(*object); });
        });
    }
    return bytes;
}

} // namespace tidepool
