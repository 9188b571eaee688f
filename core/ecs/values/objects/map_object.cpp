#include "core/ecs/values/objects/map_object.h"

#include "core/base/hasher.h"
#include "core/ecs/values/text.h"

#include <algorithm>
#include <bit>

namespace tidepool {
namespace {

constexpr std::size_t fewestBuckets = 8;

/// Keys are equal exactly when these are.
std::span<const std::byte> bytesOfKey(const Type& type, const std::byte* key)
{
    if (type.kind == TypeKind::Text)
        return std::as_bytes(std::span<const char>(viewOfText(key)));
    return {key, type.size};
}

std::uint32_t hashOfKey(const Type& type, const std::byte* key)
{
    return static_cast<std::uint32_t>(hashBytes(bytesOfKey(type, key)));
}

} // namespace

MapObject::MapObject(const Type& mapType, std::int64_t firstSerial)
    : HeapObject{.type = &mapType}, m_buckets(fewestBuckets), m_nextSerial(firstSerial)
{
    updateCharge();
}

MapObject::MapObject(const MapObject& other)
    : HeapObject{.count = other.count, .type = other.type},
      m_records(other.m_records),
      m_keys(other.m_keys),
      m_values(other.m_values),
      m_buckets(other.m_buckets),
      m_firstLive(other.m_firstLive),
      m_nextSerial(other.m_nextSerial)
{
    updateCharge();
}

std::byte* MapObject::key(Index entry) const
{
    return const_cast<std::byte*>(m_keys.data()) + static_cast<std::size_t>(entry) * type->key->size;
}

std::byte* MapObject::value(Index entry) const
{
    return const_cast<std::byte*>(m_values.data()) + static_cast<std::size_t>(entry) * valueSize();
}

MapObject::Index MapObject::find(const std::byte* wanted) const
{
    const Type& keyType = *type->key;
    const std::uint32_t hash = hashOfKey(keyType, wanted);
    for (std::size_t bucket = wrapped(hash); m_buckets[bucket].entry != none; bucket = wrapped(bucket + 1)) {
        const auto [entry, itsHash] = m_buckets[bucket];
        if (itsHash == hash && entry != removed &&
            std::ranges::equal(bytesOfKey(keyType, key(entry)), bytesOfKey(keyType, wanted)))
            return entry;
    }
    return none;
}

MapObject::Index MapObject::next(std::int64_t& cursor) const
{
    // Unless holes were closed, serials and indexes rise together, and there is no need to search.
    const std::int64_t guess = m_records.empty() ? 0 : cursor - m_records.front().serial;
    const bool isRight = guess >= 0 && guess < entryCount() && m_records[guess].serial == cursor;
    const auto serialOf = [](Record record) -> std::int64_t { return record.serial; };
    auto entry = static_cast<Index>(
        isRight ? guess : std::ranges::lower_bound(m_records, cursor, {}, serialOf) - m_records.begin());

    for (entry = std::max(entry, m_firstLive); entry < entryCount(); ++entry) {
        if (m_records[entry].isLive) {
            cursor = m_records[entry].serial + 1;
            return entry;
        }
    }
    return none;
}

void MapObject::forEachItem(const ItemVisitor& visit) const
{
    for (Index entry = m_firstLive; entry < entryCount(); ++entry) {
        if (!m_records[entry].isLive)
            continue;
        visit(*type->key, key(entry));
        if (valueType())
            visit(*valueType(), value(entry));
    }
}

bool MapObject::hasRoomForAnother() const
{
    const std::size_t entrySize = type->key->size + valueSize() + sizeof(Record) + 4 * sizeof(Bucket);
    return static_cast<std::size_t>(count) < containerByteLimit / entrySize;
}

MapObject::Index MapObject::append(const std::byte* newKey)
{
    if (m_records.size() >= m_buckets.size() / 2)
        rebuild();
    const Index entry = entryCount();
    m_records.push_back({.serial = m_nextSerial++});
    m_keys.insert(m_keys.end(), newKey, newKey + type->key->size);
    retainValue(*type->key, newKey);
    m_values.resize(m_values.size() + valueSize());
    addToIndex(entry);
    ++count;
    updateCharge();
    return entry;
}

void MapObject::remove(Index entry)
{
    removeFromIndex(entry);
    releaseValue(*type->key, key(entry));
    if (valueType())
        releaseValue(*valueType(), value(entry));
    m_records[entry].isLive = false;
    --count;
    while (m_firstLive < entryCount() && !m_records[m_firstLive].isLive)
        ++m_firstLive;
    if (count < entryCount() / 4)
        rebuild();
}

void MapObject::rebuild()
{
    Index kept = 0;
    for (Index entry = m_firstLive; entry < entryCount(); ++entry) {
        if (!m_records[entry].isLive)
            continue;
        if (kept != entry) {
            m_records[kept] = m_records[entry];
            std::copy_n(key(entry), type->key->size, key(kept));
            std::copy_n(value(entry), valueSize(), value(kept));
        }
        ++kept;
    }
    m_firstLive = 0;
    m_records.resize(kept);
    m_keys.resize(m_records.size() * type->key->size);
    m_values.resize(m_records.size() * valueSize());

    m_buckets.assign(std::max(fewestBuckets, std::bit_ceil(m_records.size() * 3)), {});
    for (Index entry = 0; entry < kept; ++entry)
        addToIndex(entry);
}

void MapObject::updateCharge()
{
    constexpr std::size_t blocks = 5;
    m_charge.set(blocks * bytesPerHeapBlock + sizeof(MapObject) + m_records.capacity() * sizeof(Record) +
                 m_keys.capacity() + m_values.capacity() + m_buckets.capacity() * sizeof(Bucket));
}

void MapObject::addToIndex(Index entry)
{
    const std::uint32_t hash = hashOfKey(*type->key, key(entry));
    std::size_t bucket = wrapped(hash);
    while (m_buckets[bucket].entry != none && m_buckets[bucket].entry != removed)
        bucket = wrapped(bucket + 1);
    m_buckets[bucket] = {entry, hash};
}

void MapObject::removeFromIndex(Index entry)
{
    std::size_t bucket = wrapped(hashOfKey(*type->key, key(entry)));
    while (m_buckets[bucket].entry != entry)
        bucket = wrapped(bucket + 1);
    m_buckets[bucket].entry = removed;
}

} // namespace tidepool
