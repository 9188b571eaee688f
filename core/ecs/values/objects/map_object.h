#pragma once

#include "core/ecs/values/heap_meter.h"
#include "core/ecs/values/traversal.h"

namespace tidepool {

/// The entries of a map or a set in the order they were added, with a hash index over them.
///
/// Removing leaves a hole, and holes are closed up when the index is rebuilt. Each entry has a serial
/// number that outlasts this, which is what a cursor counts.
class MapObject : public HeapObject {
public:
    using Index = std::int32_t;
    static constexpr Index none = -1;

    explicit MapObject(const Type& mapType, std::int64_t firstSerial = 0);
    /// Copies the items bit by bit.
    MapObject(const MapObject& other);

    const Type* valueType() const { return type->kind == TypeKind::Map ? type->element : nullptr; }
    std::byte* key(Index entry) const;
    std::byte* value(Index entry) const;
    std::int64_t nextSerial() const { return m_nextSerial; }
    /// Never backwards.
    void skipToSerial(std::int64_t serial) { m_nextSerial = serial; }

    Index find(const std::byte* wanted) const;
    /// The first entry whose serial is at least `cursor`, which then moves past it.
    Index next(std::int64_t& cursor) const;
    void forEachItem(const ItemVisitor& visit) const;

    std::size_t meteredBytes() const { return m_charge.bytes(); }
    bool hasRoomForAnother() const;
    /// The key must be new, and stored elsewhere. The value is zero.
    Index append(const std::byte* newKey);
    void remove(Index entry);
    /// Closes the holes and hashes the keys afresh.
    void rebuild();

private:
    struct Record {
        std::int64_t serial : 63 = 0;
        std::uint64_t isLive : 1 = true;
    };

    /// It holds the hash, so that a search passes other keys without a trip to their memory.
    struct Bucket {
        Index entry = none;
        std::uint32_t hash = 0;
    };
    /// The entry of a bucket that is free, but keeps a search going.
    static constexpr Index removed = -2;

    Index entryCount() const { return static_cast<Index>(m_records.size()); }
    std::size_t valueSize() const { return valueType() ? valueType()->size : 0; }
    std::size_t wrapped(std::size_t bucket) const { return bucket & (m_buckets.size() - 1); }
    void addToIndex(Index entry);
    void removeFromIndex(Index entry);
    void updateCharge();

    std::vector<Record> m_records;
    std::vector<std::byte> m_keys;
    std::vector<std::byte> m_values;
    /// Open addressing, at most half full.
    std::vector<Bucket> m_buckets;
    /// Only holes come before it.
    Index m_firstLive = 0;
    std::int64_t m_nextSerial;
    HeapCharge m_charge;
};

} // namespace tidepool
