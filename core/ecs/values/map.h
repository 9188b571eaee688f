#pragma once

#include "core/ecs/values/heap_object.h"
#include "core/ecs/values/type.h"

// A set is a map without values, so these serve both.

namespace tidepool {

class MapObject;

struct MapEntry {
    ValueView key;
    /// Without a type in a set.
    ValueView value;
};

/// Reads a map or a set, until that changes.
class MapReader {
public:
    explicit MapReader(ValueView map);

    int count() const;
    std::optional<MapEntry> find(const std::byte* key) const;
    /// The next entry in the order of insertion. A cursor starts at 0, and a new reader may carry on
    /// with it after a change: it then meets the entries that were added and not those that were removed.
    std::optional<MapEntry> next(std::int64_t& cursor) const;
    std::vector<MapEntry> entries() const;

private:
    const MapObject* m_object;
};

/// Changes the map or set stored at `map`, and none that it was copied from or to.
/// A key may be a part of the map itself.
class MapWriter {
public:
    enum class Insertion : std::uint8_t { Added, AlreadyThere, TooBig };

    MapWriter(const Type& type, std::byte* map);

    /// A new key goes last, with a zero value.
    Insertion add(const std::byte* key);
    /// A map's value, for writing; the key is added if it is missing. Null if the map would pass
    /// `containerByteLimit`.
    std::byte* claim(const std::byte* key);
    /// Whether the key was there.
    bool remove(const std::byte* key);
    void clear();

private:
    std::int32_t append(const std::byte* key);
    MapObject& edit();

    const Type& m_type;
    HeapObject*& m_object;
};

} // namespace tidepool
