#include "core/ecs/pending_snaps.h"

#include "core/ecs/world.h"

namespace tidepool {

void PendingSnaps::applyTo(World& world)
{
    for (const Snap& snap : m_snaps) {
        const Location location = world.locate(snap.entity);
        if (!location)
            continue;
        for (ComponentStore& store : location.chunk->stores()) {
            if (snap.component && store.component().id != snap.component)
                continue;
            if (snap.field)
                store.snapField(location.row, *snap.field);
            else
                store.snap(location.row);
        }
    }
    clear();
}

} // namespace tidepool
