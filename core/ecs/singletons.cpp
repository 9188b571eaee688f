#include "core/ecs/singletons.h"

#include "core/ecs/values/type.h"

namespace tidepool {

SingletonId Singletons::add(const Type& type)
{
    m_entries.push_back({.current = Value::defaultOf(type)});
    return static_cast<SingletonId>(m_entries.size() - 1);
}

void Singletons::keepPrevious(SingletonId id)
{
    if (Entry& kept = entry(id); !kept.previous.type())
        kept.previous = kept.current;
}

ValueView Singletons::previous(SingletonId id) const
{
    const Entry& found = entry(id);
    return found.previous.type() && !found.isSnapped ? found.previous.view() : found.current.view();
}

void Singletons::beginTick()
{
    for (Entry& each : m_entries) {
        each.isSnapped = false;
        if (!each.previous.type())
            continue;
        // Leaf by leaf, since assigning a whole value that holds text would allocate.
        for (const Leaf& leaf : each.previous.type()->leaves)
            assignValue(*leaf.type, each.previous.bytes() + leaf.offset, each.current.bytes() + leaf.offset);
    }
}

void Singletons::endTick()
{
    for (Entry& each : m_entries) {
        for (const std::uint32_t index : each.snappedFields) {
            const Field& field = each.current.type()->fields[index];
            if (each.previous.type())
                assignValue(*field.type, each.previous.bytes() + field.offset,
                            each.current.bytes() + field.offset);
        }
        each.snappedFields.clear();
    }
}

} // namespace tidepool
