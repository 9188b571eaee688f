#include "core/ecs/values/map.h"

#include "core/ecs/values/objects/map_object.h"

#include <utility>

namespace tidepool {
namespace {

MapObject* asMap(HeapObject* object)
{
    return static_cast<MapObject*>(object);
}

std::optional<MapEntry> entryOf(const MapObject& map, MapObject::Index entry)
{
    if (entry == MapObject::none)
        return std::nullopt;
    return MapEntry{{map.type->key, map.key(entry)}, {map.valueType(), map.value(entry)}};
}

MapObject::Index findKey(HeapObject* map, const std::byte* key)
{
    return map ? asMap(map)->find(key) : MapObject::none;
}

} // namespace

MapReader::MapReader(ValueView map) : m_object(asMap(objectAt(map.bytes))) {}

int MapReader::count() const
{
    return m_object ? m_object->count : 0;
}

std::optional<MapEntry> MapReader::find(const std::byte* key) const
{
    return m_object ? entryOf(*m_object, m_object->find(key)) : std::nullopt;
}

std::optional<MapEntry> MapReader::next(std::int64_t& cursor) const
{
    return m_object ? entryOf(*m_object, m_object->next(cursor)) : std::nullopt;
}

std::vector<MapEntry> MapReader::entries() const
{
    std::vector<MapEntry> found;
    found.reserve(count());
    std::int64_t cursor = 0;
    while (const std::optional<MapEntry> entry = next(cursor))
        found.push_back(*entry);
    return found;
}

MapWriter::MapWriter(const Type& type, std::byte* map) : m_type(type), m_object(objectAt(map)) {}

MapWriter::Insertion MapWriter::add(const std::byte* key)
{
    if (findKey(m_object, key) != MapObject::none)
        return Insertion::AlreadyThere;
    return append(key) == MapObject::none ? Insertion::TooBig : Insertion::Added;
}

std::byte* MapWriter::claim(const std::byte* key)
{
    MapObject::Index entry = findKey(m_object, key);
    if (entry == MapObject::none)
        entry = append(key);
    return entry == MapObject::none ? nullptr : edit().value(entry);
}

bool MapWriter::remove(const std::byte* key)
{
    const MapObject::Index entry = findKey(m_object, key);
    if (entry == MapObject::none)
        return false;
    edit().remove(entry);
    return true;
}

void MapWriter::clear()
{
    // Serials carry on, so that a loop over the map meets what is added next.
    if (m_object && m_object->count > 0)
        releaseObject(std::exchange(m_object, new MapObject(m_type, asMap(m_object)->nextSerial())));
}

std::int32_t MapWriter::append(const std::byte* key)
{
    const Value copy(ValueView{m_type.key, key});
    MapObject& map = edit();
    return map.hasRoomForAnother() ? map.append(copy.bytes()) : MapObject::none;
}

/// A copy keeps the indexes of its entries.
MapObject& MapWriter::edit()
{
    if (!m_object)
        m_object = new MapObject(m_type);
    makeUnique(m_object);
    return *asMap(m_object);
}

} // namespace tidepool
