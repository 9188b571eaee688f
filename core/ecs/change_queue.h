#pragma once

#include "core/ecs/change.h"
#include "core/ecs/storage/arena.h"
#include "core/ecs/values/handles.h"

#include <concepts>
#include <optional>
#include <span>

namespace tidepool {

class Chunk;

/// Changes that wait for their turn, first in, first out.
///
/// It only keeps them: whoever drains it applies each one, and may push more in between. Values are
/// copied when they are pushed. Each thread records into a queue of its own. It keeps the memory that it
/// has needed twice, and then allocates nothing.
class ChangeQueue {
public:
    ChangeQueue() = default;
    ChangeQueue(ChangeQueue&&) noexcept = default;
    ChangeQueue& operator=(ChangeQueue&&) = delete;
    ~ChangeQueue() { clear(); }

    /// What changes pushed from now on carry.
    void setStamp(ChangeStamp stamp) { m_stamp = stamp; }
    ChangeStamp& stamp() { return m_stamp; }

    /// Takes any of the types in change::Action but the two that have functions of their own.
    template <class Action>
        requires(!std::same_as<Action, change::Spawn> && !std::same_as<Action, change::Batch>)
    void push(const Action& action)
    {
        keep(std::get<Action>(m_changes.emplace_back(action, m_stamp).action));
    }
    /// Pushes a change::Batch for the rows [begin, end) of a chunk whose flags are not 0. The flags are read
    /// in whole mask words of rows, and must be 0 outside the range. Returns how many rows it took.
    std::size_t pushFlagged(std::span<const change::Batch::Kind> kinds, const Chunk& chunk,
                            const change::Batch::Flags* flags, std::uint32_t begin, std::uint32_t end);
    /// Packs one value for each part of the bundle.
    void pushSpawn(Entity entity, Entity scene, const Bundle& bundle, const void* const* values);
    /// Replaces each temporary handle that waits here, in values too.
    void patchTemporaries(const HandleResolver& resolve);

    /// The oldest change. Its values stay valid until the queue is cleared, which this does on
    /// finding it empty.
    std::optional<Change> pop()
    {
        if (!isEmpty())
            return m_changes[m_next++];
        clear();
        return std::nullopt;
    }
    /// What `pop` will give, in order, until the next push.
    std::span<const Change> waiting() const { return std::span(m_changes).subspan(m_next); }
    void skip(std::size_t count) { m_next += count; }
    void clear();

    /// What waits, with each Batch as its single changes. Values are valid until the queue changes.
    std::vector<Change> spelledOut() const;
    bool isEmpty() const { return m_next == m_changes.size(); }

private:
    // These point the newest change at a copy of its values.
    void keep(change::Add& add) { keep(add.value); }
    void keep(change::Send& send) { keep(send.value); }
    void keep(ValueView& value);
    void keep(const auto&) {}
    std::span<const change::Batch::Kind> copyOf(std::span<const change::Batch::Kind> kinds);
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
