#include "core/ecs/values/objects/heap_census.h"

#include "core/ecs/values/objects/grid_object.h"
#include "core/ecs/values/objects/objects.h"

namespace tidepool {

std::size_t HeapCensus::add(const Type& type, const std::byte* value)
{
    std::size_t bytes = 0;
    const auto addItem = [&](const Type& itemType, const std::byte* item) {
        forEachObjectIn(itemType, item, [&](const HeapObject* object) { bytes += addObject(*object); });
    };
    addItem(type, value);
    while (!m_unopened.empty()) {
        const HeapObject& container = *m_unopened.back();
        m_unopened.pop_back();
        forEachItem(container, addItem);
    }
    return bytes;
}

std::size_t HeapCensus::addObject(const HeapObject& object)
{
    if (isShared(object) && !m_seen.insert(&object).second)
        return 0;
    if (canHoldObjects(object))
        m_unopened.push_back(&object);
    std::size_t bytes = meteredBytesOf(object);
    if (object.type->kind == TypeKind::Grid) {
        static_cast<const GridObject&>(object).forEachChunk([&](const GridObject::Cells& cells) {
            bytes += m_seen.insert(&cells).second ? cells.charge.bytes() : 0;
        });
    }
    return bytes;
}

} // namespace tidepool
