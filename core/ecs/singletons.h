#pragma once

#include "core/ecs/entity.h"
#include "core/ecs/values/value.h"

#include <deque>
#include <vector>

namespace tidepool {

/// The values that a world has one of. Each is stored whole, at an address that never changes.
class Singletons {
public:
    /// It starts with the type's defaults.
    SingletonId add(const Type& type);
    std::size_t count() const { return m_entries.size(); }

    ValueView get(SingletonId id) const { return entry(id).current.view(); }
    std::byte* bytes(SingletonId id) { return entry(id).current.bytes(); }

    /// From now on, remembers the value that each tick began with.
    void keepPrevious(SingletonId id);
    /// The current value, unless the previous one is kept.
    ValueView previous(SingletonId id) const;
    /// Makes the previous value follow the current one until the next tick begins.
    void snap(SingletonId id) { entry(id).isSnapped = true; }

    /// The same for one field, from the end of this tick.
    void snap(SingletonId id, std::uint32_t field) { entry(id).snappedFields.push_back(field); }

    void beginTick();
    void endTick();

private:
    struct Entry {
        Value current;
        /// Without a type unless it is kept.
        Value previous;
        bool isSnapped = false;
        std::vector<std::uint32_t> snappedFields;
    };

    Entry& entry(SingletonId id) { return m_entries[static_cast<std::size_t>(id)]; }
    const Entry& entry(SingletonId id) const { return m_entries[static_cast<std::size_t>(id)]; }

    std::deque<Entry> m_entries;
};

} // namespace tidepool
