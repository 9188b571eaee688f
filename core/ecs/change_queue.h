#pragma once

#include "core/ecs/change.h"
#include "core/ecs/storage/arena.h"
#include "core/ecs/values/handles.h"

#include <concepts>
#include <optional>
#include <span>

namespace tidepool {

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
        keep(std::get<Action>(m_entries.emplace_back(Change{action, m_stamp}).change.action));
    }
    /// Pushes a change::Batch for the rows [begin, end) of a chunk whose flags are not 0, if there are any.
    /// The flags are read in whole mask words of rows, and must be 0 outside the range.
    ///
    /// Unless it destroys, a batch may never need to know its entities, so they are left to `listFlagged`.
    bool pushFlagged(std::span<const change::Batch::Kind> kinds, const Chunk& chunk,
                     const change::Batch::Flags* flags, std::uint32_t begin, std::uint32_t end);
    /// Gives each batch that waits its entities. This must come before any of their rows moves.
    void listFlagged();
    /// Packs one value for each part of the bundle.
    void pushSpawn(Entity entity, Entity scene, const Bundle& bundle, const void* const* values);
    /// Replaces each temporary handle that waits here, in values too.
    void patchTemporaries(const HandleResolver& resolve);

    /// The oldest change. Its values stay valid until the queue is cleared, which this does on
    /// finding it empty.
    std::optional<Change> pop();
    /// What `pop` will give, until the next push. The queue must not be empty.
    const Change& front() const { return m_entries[m_next].change; }
    /// The spawns that `pop` will give next, as far as they are alike.
    change::SpawnRun frontSpawns() const;
    /// Drops so many of those.
    void skipSpawns(std::size_t count);
    /// What comes about so many changes later, or null.
    const Change* ahead(std::size_t count) const
    {
        return m_next + count < m_entries.size() ? &m_entries[m_next + count].change : nullptr;
    }
    void clear();

    /// What waits, with each Batch as its single changes, once listed. Values are valid until the queue
    /// changes.
    std::vector<Change> spelledOut() const;
    bool isEmpty() const { return m_next == m_entries.size(); }

private:
    struct Entry {
        Change change;
        /// A Spawn stands for the whole run that it begins.
        std::uint32_t spawnCount = 0;

        change::SpawnRun spawns() const;
    };

    template <class Visit>
    static void forEachValueOf(const Entry& entry, const Visit& visit);
    // These point the newest change at a copy of its values.
    void keep(change::Add& add) { keep(add.value); }
    void keep(change::Send& send) { keep(send.value); }
    void keep(ValueView& value);
    void keep(const auto&) {}
    std::span<const change::Batch::Kind> copyOf(std::span<const change::Batch::Kind> kinds);
    void retain(const Type& type, const std::byte* copy);

    std::vector<Entry> m_entries;
    std::size_t m_next = 0;
    /// Of the run that is next.
    std::size_t m_spawnsTaken = 0;
    Arena m_values;
    ChangeStamp m_stamp;
    bool m_holdsObjects = false;
    bool m_hasUnlisted = false;
    /// The bit width of the most bytes that it has held.
    std::uint8_t m_largestMagnitude = 0;
};

} // namespace tidepool
