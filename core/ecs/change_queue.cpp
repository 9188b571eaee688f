#include "core/ecs/change_queue.h"

#include "core/base/overloaded.h"
#include "core/ecs/flagged_rows.h"
#include "core/ecs/values/type.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <memory>
#include <utility>

namespace tidepool {
namespace {

std::size_t strideOfSpawns(const Bundle& bundle)
{
    return sizeof(Entity) + alignUp(std::size_t{bundle.size}, alignof(Entity));
}

void patchEntities(const change::SpawnRun& run, const HandleResolver& resolve)
{
    for (std::size_t index = 0; index < run.size(); ++index) {
        if (const Entity entity = run.entity(index); entity.isTemporary()) {
            const Entity real = resolve(entity);
            std::memcpy(const_cast<std::byte*>(run.packedValues[index]) - sizeof real, &real, sizeof real);
        }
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

/// Most components are a few words, which two moves of a known size cover sooner than a call does.
void copyFewBytes(std::byte* target, const std::byte* source, std::size_t size)
{
    const auto copyBothEnds = [&](auto width) {
        std::memcpy(target, source, width);
        std::memcpy(target + size - width, source + size - width, width);
    };
    if (size >= 4 && size <= 8)
        copyBothEnds(std::integral_constant<std::size_t, 4>{});
    else if (size > 8 && size <= 16)
        copyBothEnds(std::integral_constant<std::size_t, 8>{});
    else if (size > 16 && size <= 32)
        copyBothEnds(std::integral_constant<std::size_t, 16>{});
    else
        std::memcpy(target, source, size);
}

/// A tag has no bytes worth reading, so its value may be null.
void copyBitsOf(ValueView value, std::byte* target)
{
    if (!value.type->leaves.empty())
        copyFewBytes(target, value.bytes, value.type->size);
}

bool destroys(std::span<const change::Batch::Kind> kinds)
{
    return std::ranges::any_of(
        kinds, [](const auto& kind) { return std::holds_alternative<change::Destroy>(kind); });
}

} // namespace

change::SpawnRun ChangeQueue::Entry::spawns() const
{
    if (spawnCount == 0)
        return {};
    const auto& first = *std::get_if<change::Spawn>(&change.action);
    return {first.scene, first.bundle, {first.packedValues, strideOfSpawns(*first.bundle), spawnCount}};
}

/// Calls `visit(type, bytes)` for the values that may hold a handle or an object. They are the queue's own.
template <class Visit>
void ChangeQueue::forEachValueOf(const Entry& entry, const Visit& visit)
{
    const auto visitView = [&](ValueView value) {
        if (value.type)
            visit(*value.type, const_cast<std::byte*>(value.bytes));
    };
    if (const change::SpawnRun run = entry.spawns(); run.bundle) {
        if (run.bundle->isPlain && !run.bundle->canHoldEntities)
            return;
        for (std::size_t index = 0; index < run.size(); ++index) {
            for (const Bundle::Part& part : run.bundle->parts)
                visitView({part.type, run.packedValues[index] + part.offset});
        }
    } else if (const auto* add = std::get_if<change::Add>(&entry.change.action)) {
        visitView(add->value);
    } else if (const auto* send = std::get_if<change::Send>(&entry.change.action)) {
        visitView(send->value);
    }
}

void ChangeQueue::pushSpawn(Entity entity, Entity scene, const Bundle& bundle, const void* const* values)
{
    const std::size_t stride = strideOfSpawns(bundle);
    std::byte* packed = m_values.allocate(stride) + sizeof entity;
    std::memcpy(packed - sizeof entity, &entity, sizeof entity);
    for (const Bundle::Part& part : bundle.parts) {
        copyBitsOf({part.type, static_cast<const std::byte*>(*values++)}, packed + part.offset);
        if (!bundle.isPlain)
            retain(*part.type, packed + part.offset);
    }

    if (!isEmpty()) {
        Entry& newest = m_entries.back();
        const auto* first = std::get_if<change::Spawn>(&newest.change.action);
        if (first && first->bundle == &bundle && first->scene == scene && newest.change.stamp == m_stamp &&
            first->packedValues + newest.spawnCount * stride == packed) {
            ++newest.spawnCount;
            return;
        }
    }
    // In place, since reading a temporary back in wider pieces stalls the processor.
    Entry& entry = m_entries.emplace_back();
    std::get<change::Spawn>(entry.change.action) = {entity, scene, &bundle, packed};
    entry.change.stamp = m_stamp;
    entry.spawnCount = 1;
}

bool ChangeQueue::pushFlagged(std::span<const change::Batch::Kind> kinds, const Chunk& chunk,
                              const change::Batch::Flags* flags, std::uint32_t begin, std::uint32_t end)
{
    const change::Batch::Masks* masks = masksOfFlags(m_values, kinds.size(), chunk, flags, begin, end);
    if (!masks)
        return false;
    change::Batch batch{copyOf(kinds), masks};
    if (destroys(kinds))
        listEntities(m_values, batch);
    else
        m_hasUnlisted = true;
    m_entries.emplace_back(Change{batch, m_stamp});
    return true;
}

void ChangeQueue::listFlagged()
{
    if (!std::exchange(m_hasUnlisted, false))
        return;
    for (Entry& entry : std::span(m_entries).subspan(m_next)) {
        if (auto* batch = std::get_if<change::Batch>(&entry.change.action); batch && batch->entities.empty())
            listEntities(m_values, *batch);
    }
}

void ChangeQueue::patchTemporaries(const HandleResolver& resolve)
{
    for (Entry& entry : std::span(m_entries).subspan(m_next)) {
        patchSubjects(entry.change.action, resolve);
        patchEntities(entry.spawns(), resolve);
        forEachValueOf(entry, [&](const Type& type, std::byte* value) {
            tidepool::patchTemporaries(type, value, resolve);
        });
    }
}

std::optional<Change> ChangeQueue::pop()
{
    if (isEmpty()) {
        clear();
        return std::nullopt;
    }
    const Entry& entry = m_entries[m_next];
    if (entry.spawnCount == 0)
        return m_entries[m_next++].change;
    const Change spawn{entry.spawns()[m_spawnsTaken], entry.change.stamp};
    skipSpawns(1);
    return spawn;
}

change::SpawnRun ChangeQueue::frontSpawns() const
{
    change::SpawnRun run = m_entries[m_next].spawns();
    run.packedValues = run.packedValues.part(m_spawnsTaken, run.size());
    return run;
}

void ChangeQueue::skipSpawns(std::size_t count)
{
    m_spawnsTaken += count;
    if (m_spawnsTaken == m_entries[m_next].spawnCount) {
        m_spawnsTaken = 0;
        ++m_next;
    }
}

void ChangeQueue::clear()
{
    if (m_holdsObjects) {
        for (const Entry& entry : m_entries)
            forEachValueOf(entry, releaseValue);
    }
    // A burst like none before, as when a level is filled, would else cost more than its entities for ever.
    constexpr std::size_t smallestBurst = std::size_t{256} << 10;
    const std::size_t bytes = m_entries.size() * sizeof(Entry) + m_values.bytesInUse();
    const auto magnitude = static_cast<std::uint8_t>(std::bit_width(bytes));
    if (bytes >= smallestBurst && magnitude > m_largestMagnitude) {
        m_entries = std::vector<Entry>();
        m_values = Arena();
    }
    m_largestMagnitude = std::max(m_largestMagnitude, magnitude);
    m_entries.clear();
    m_values.reset();
    m_next = m_spawnsTaken = 0;
    m_holdsObjects = m_hasUnlisted = false;
}

std::vector<Change> ChangeQueue::spelledOut() const
{
    assert(!m_hasUnlisted && m_spawnsTaken == 0);
    std::vector<Change> changes;
    for (const Entry& entry : std::span(m_entries).subspan(m_next)) {
        const auto add = [&](const auto& action) {
            changes.emplace_back(action, entry.change.stamp);
            return true;
        };
        if (const auto* batch = std::get_if<change::Batch>(&entry.change.action)) {
            for (std::size_t index = 0; index < batch->entities.size(); ++index)
                batch->visitChangesOf(index, add);
        } else if (const change::SpawnRun run = entry.spawns(); run.bundle) {
            for (std::size_t index = 0; index < run.size(); ++index)
                add(run[index]);
        } else {
            changes.push_back(entry.change);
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
        retain(*value.type, copy);
}

void ChangeQueue::retain(const Type& type, const std::byte* copy)
{
    retainValue(type, copy);
    m_holdsObjects = true;
}

} // namespace tidepool
