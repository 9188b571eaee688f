#include "core/ecs/change_queue.h"

#include "core/base/overloaded.h"
#include "core/ecs/flagged_rows.h"
#include "core/ecs/storage/archetype.h"
#include "core/ecs/values/type.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <span>

namespace tidepool {
namespace {

/// Calls `visit(type, bytes)` for the values of a queued change, which are the queue's own copies.
template <class Visit>
void forEachValueOf(const change::Action& action, const Visit& visit)
{
    const auto visitView = [&](ValueView value) {
        if (value.type)
            visit(*value.type, const_cast<std::byte*>(value.bytes));
    };
    if (const auto* spawn = std::get_if<change::Spawn>(&action)) {
        for (const Bundle::Part& part : spawn->bundle->parts)
            visitView({part.type, spawn->packedValues + part.offset});
    } else if (const auto* add = std::get_if<change::Add>(&action)) {
        visitView(add->value);
    } else if (const auto* send = std::get_if<change::Send>(&action)) {
        visitView(send->value);
    }
}

void patchSubjects(change::Action& action, const HandleResolver& resolve)
{
    const auto patch = [&](auto&... handles) {
        ((handles = handles.isTemporary() ? resolve(handles) : handles), ...);
    };
    std::visit(Overloaded{
                   [&](change::Spawn& spawn) { patch(spawn.entity, spawn.scene); },
                   [&](change::Add& add) { patch(add.entity); },
                   [&](change::Remove& remove) { patch(remove.entity); },
                   [&](change::Unlink& unlink) { patch(unlink.source, unlink.target); },
                   [&](change::Destroy& destroy) { patch(destroy.entity); },
                   [&](change::Unload& unload) { patch(unload.scene); },
                   [&](change::Snap& snap) { patch(snap.entity); },
                   [&](change::SnapField& snap) { patch(snap.entity); },
                   [](change::SnapSingleton&) {},
                   [&](change::SetParent& link) { patch(link.child, link.parent); },
                   [&](change::Send& send) { patch(send.target); },
                   [](change::Batch&) {},
               },
               action);
}

/// A tag has no bytes worth reading, so its value may be null.
void copyBitsOf(ValueView value, std::byte* target)
{
    if (!value.type->leaves.empty())
        std::memcpy(target, value.bytes, value.type->size);
}

/// Moving a long list takes as long as filling it, while room that is never written costs nothing.
void makeRoomFor(std::size_t more, std::vector<Change>& changes)
{
    if (changes.size() + more > changes.capacity())
        changes.reserve(std::max(changes.size() + more, 4 * changes.capacity()));
}

} // namespace

void ChangeQueue::pushSpawn(Entity entity, Entity scene, const Bundle& bundle, const void* const* values)
{
    std::byte* packed = m_values.allocate(bundle.size);
    for (const Bundle::Part& part : bundle.parts)
        copyBitsOf({part.type, static_cast<const std::byte*>(*values++)}, packed + part.offset);
    makeRoomFor(1, m_changes);
    // In place, since reading a temporary back in wider pieces stalls the processor.
    Change& newest = m_changes.emplace_back();
    std::get<change::Spawn>(newest.action) = {entity, scene, &bundle, packed};
    newest.stamp = m_stamp;
    if (!bundle.isPlain)
        retainNewest();
}

std::size_t ChangeQueue::pushFlagged(std::span<const change::Batch::Kind> kinds, const Chunk& chunk,
                                     const change::Batch::Flags* flags, std::uint32_t begin,
                                     std::uint32_t end)
{
    const FlaggedRows flagged(flags, kinds.size(), begin, end);
    const std::span<const std::uint16_t> rows = flagged.rows();
    if (rows.empty())
        return 0;

    const std::span<Entity> keptEntities = m_values.allocateArray<Entity>(rows.size());
    const std::span<change::Batch::Flags> keptFlags =
        m_values.allocateArray<change::Batch::Flags>(rows.size());
    const Entity* entities = chunk.entities();
    std::ranges::transform(rows, keptEntities.begin(),
                           [entities](std::uint16_t row) { return entities[row]; });
    if (kinds.size() == 1)
        std::ranges::fill(keptFlags, 1);
    else
        std::ranges::transform(rows, keptFlags.begin(), [flags](std::uint16_t row) { return flags[row]; });

    const std::span<std::uint64_t> words = m_values.allocateArray<std::uint64_t>(flagged.masks().size());
    std::ranges::copy(flagged.masks(), words.begin());
    const auto* masks = new (m_values.allocate(sizeof(change::Batch::Masks))) change::Batch::Masks{
        chunk.archetype().rowOrder(), flagged.firstWord(), flagged.wordCount(), words.data()};
    m_changes.emplace_back(change::Batch{copyOf(kinds), keptEntities, keptFlags.data(), masks}, m_stamp);
    return rows.size();
}

void ChangeQueue::patchTemporaries(const HandleResolver& resolve)
{
    for (Change& change : std::span(m_changes).subspan(m_next)) {
        patchSubjects(change.action, resolve);
        forEachValueOf(change.action, [&](const Type& type, std::byte* value) {
            tidepool::patchTemporaries(type, value, resolve);
        });
    }
}

void ChangeQueue::clear()
{
    if (m_holdsObjects) {
        for (const Change& change : m_changes)
            forEachValueOf(change.action, releaseValue);
    }
    // A burst like none before, as when a level is filled, would else cost more than its entities for ever.
    constexpr std::size_t smallestBurst = 4096;
    const auto magnitude = static_cast<std::uint8_t>(std::bit_width(m_changes.size()));
    if (m_changes.size() >= smallestBurst && magnitude > m_largestMagnitude) {
        m_changes = std::vector<Change>();
        m_values = Arena();
    }
    m_largestMagnitude = std::max(m_largestMagnitude, magnitude);
    m_changes.clear();
    m_values.reset();
    m_next = 0;
    m_holdsObjects = false;
}

std::vector<Change> ChangeQueue::spelledOut() const
{
    std::vector<Change> changes;
    for (const Change& change : waiting()) {
        const auto* batch = std::get_if<change::Batch>(&change.action);
        if (!batch) {
            changes.push_back(change);
            continue;
        }
        for (std::size_t index = 0; index < batch->entities.size(); ++index) {
            batch->visitChangesOf(index, [&](const auto& action) {
                changes.emplace_back(action, change.stamp);
                return true;
            });
        }
    }
    return changes;
}

std::span<const change::Batch::Kind> ChangeQueue::copyOf(std::span<const change::Batch::Kind> kinds)
{
    const std::span<change::Batch::Kind> copies = m_values.allocateArray<change::Batch::Kind>(kinds.size());
    std::ranges::uninitialized_copy(kinds, copies);
    for (change::Batch::Kind& kind : copies) {
        if (auto* add = std::get_if<change::Add>(&kind))
            keep(*add);
    }
    return copies;
}

void ChangeQueue::keep(ValueView& value)
{
    if (!value.type)
        return;
    std::byte* copy = m_values.allocate(value.type->size);
    copyBitsOf(value, copy);
    value.bytes = copy;
    if (!value.type->isPlain)
        retainNewest();
}

void ChangeQueue::retainNewest()
{
    forEachValueOf(m_changes.back().action, retainValue);
    m_holdsObjects = true;
}

} // namespace tidepool
