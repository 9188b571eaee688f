#pragma once

#include "core/ecs/change.h"
#include "core/ecs/storage/arena.h"
#include "core/ecs/values/handles.h"

#include <optional>
#include <span>

namespace tidepool {

/// Changes that wait for their turn, first in, first out.
///
/// It only keeps them: whoever drains it applies each one, and may push more in between. Values are
/// copied when they are pushed. Threads record into queues of their own, which are then appended
/// to the world's in a fixed order. It keeps the memory that it has needed twice, and then allocates nothing.
class ChangeQueue {
public:
    ChangeQueue() = default;
    ChangeQueue(ChangeQueue&&) noexcept = default;
    ChangeQueue& operator=(ChangeQueue&&) = delete;
    ~ChangeQueue() { clear(); }

    /// What changes pushed from now on carry.
    void setStamp(ChangeStamp stamp) { m_stamp = stamp; }
    ChangeStamp& stamp() { return m_stamp; }

    void push(const change::Action& action);
    /// Packs one value for each part of the bundle.
    void pushSpawn(Entity entity, Entity scene, const Bundle& bundle, const void* const* values,
                   Entity parent = {});
    /// Moves what waits in `other` to the back, with its stamps.
    void append(ChangeQueue& other);
    /// Replaces each temporary handle that waits here, in values too.
    void patchTemporaries(const HandleResolver& resolve);

    /// The oldest change. Its values stay valid until the queue is cleared, which this does on
    /// finding it empty.
    std::optional<Change> pop();
    void clear();

    /// Oldest first. Valid until the queue changes.
    std::span<const Change> pending() const { return std::span(m_changes).subspan(m_next); }
    bool isEmpty() const { return size() == 0; }
    std::size_t size() const { return m_changes.size() - m_next; }

private:
    void push(const change::Action& action, ChangeStamp stamp);
    // These point the newest change at a copy of its values.
    void keep(change::Spawn& spawn);
    void keep(ValueView& value);
    void retainNewest();

    std::vector<Change> m_changes;
    std::size_t m_next = 0;
    Arena m_values;
    ChangeStamp m_stamp;
    bool m_holdsObjects = false;
    /// The bit width of the most changes that it has held.
    std::uint8_t m_largestMagnitude = 0;
};

} // namespace tidepool
