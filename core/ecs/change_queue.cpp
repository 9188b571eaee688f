#include "core/ecs/change_queue.h"

#include "core/base/overloaded.h"
#include "core/ecs/values/type.h"

#include <algorithm>
#include <bit>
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
                   [&](change::Spawn& spawn) { patch(spawn.entity, spawn.scene, spawn.parent); },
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
               },
               action);
}

/// A tag has no bytes worth reading, so its value may be null.
void copyBitsOf(ValueView value, std::byte* target)
{
    if (!value.type->leaves.empty())
        std::memcpy(target, value.bytes, value.type->size);
}

} // namespace

void ChangeQueue::push(const change::Action& action)
{
    push(action, m_stamp);
}

void ChangeQueue::pushSpawn(Entity entity, Entity scene, const Bundle& bundle, const void* const* values,
                            Entity parent)
{
    std::byte* packed = m_values.allocate(bundle.size);
    for (const Bundle::Part& part : bundle.parts)
        copyBitsOf({part.type, static_cast<const std::byte*>(*values++)}, packed + part.offset);
    m_changes.push_back({change::Spawn{entity, scene, &bundle, packed, parent}, m_stamp});
    if (!bundle.isPlain)
        retainNewest();
}

void ChangeQueue::append(ChangeQueue& other)
{
    for (const Change& change : std::span(other.m_changes).subspan(other.m_next))
        push(change.action, change.stamp);
    other.clear();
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

std::optional<Change> ChangeQueue::pop()
{
    if (!isEmpty())
        return m_changes[m_next++];
    clear();
    return std::nullopt;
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

void ChangeQueue::push(const change::Action& action, ChangeStamp stamp)
{
    change::Action& kept = m_changes.emplace_back(Change{action, stamp}).action;
    if (auto* spawn = std::get_if<change::Spawn>(&kept))
        keep(*spawn);
    else if (auto* add = std::get_if<change::Add>(&kept))
        keep(add->value);
    else if (auto* send = std::get_if<change::Send>(&kept))
        keep(send->value);
}

void ChangeQueue::keep(change::Spawn& spawn)
{
    std::byte* copy = m_values.allocate(spawn.bundle->size);
    std::copy_n(spawn.packedValues, spawn.bundle->size, copy);
    spawn.packedValues = copy;
    if (!spawn.bundle->isPlain)
        retainNewest();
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
