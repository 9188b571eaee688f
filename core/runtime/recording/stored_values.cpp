#include "core/runtime/recording/stored_values.h"

#include "core/ecs/entity.h"
#include "core/ecs/values/grid_cells.h"
#include "core/ecs/values/grid_header.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/text.h"
#include "core/runtime/game_error.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool {
namespace {

// What the reader pays, beyond the bytes of items.
constexpr std::uint64_t costOfPart = 16;
constexpr std::uint64_t costOfObject = 256;
constexpr std::uint64_t costOfMapEntry = 96;
constexpr std::uint64_t largestGridDirectory = 1 << 20;

void writePart(ByteWriter& out, ValueView value, int depth);
void readPart(ByteReader& in, const Type& type, std::byte* value, int depth);

void writeGrid(ByteWriter& out, ValueView grid, int depth)
{
    std::vector<std::pair<GridPoint, ValueView>> cells;
    forEachSetCell(grid, [&](GridPoint position, ValueView cell) { cells.emplace_back(position, cell); });
    out.addBytes(GridReader(grid).size().data(), grid.type->key->size);
    out.addCount(cells.size());
    for (const auto& [position, cell] : cells) {
        out.addBytes(position.data(), grid.type->key->size);
        writePart(out, cell, depth);
    }
}

void writePart(ByteWriter& out, ValueView value, int depth)
{
    const Type& type = *value.type;
    if (++depth > deepestStoredNesting)
        throw GameError(fmt::format("a {} is nested too deeply to be recorded", type.name));
    if (type.isScalar()) {
        out.addBytes(value.bytes, type.size);
    } else if (type.isRecord()) {
        for (std::size_t field = 0; field < type.fields.size(); ++field)
            writePart(out, value.field(field), depth);
    } else if (type.kind == TypeKind::Text) {
        out.addText(viewOfText(value.bytes));
    } else if (type.kind == TypeKind::Grid) {
        writeGrid(out, value, depth);
    } else if (type.key) {
        const std::vector<MapEntry> entries = MapReader(value).entries();
        out.addCount(entries.size());
        for (const MapEntry& entry : entries) {
            writePart(out, entry.key, depth);
            if (entry.value.type)
                writePart(out, entry.value, depth);
        }
    } else {
        const ListReader list(value);
        if (type.kind == TypeKind::List)
            out.addCount(list.count());
        for (int index = 0; index < list.count(); ++index)
            writePart(out, list[index], depth);
    }
}

void requireRoom(bool hasRoom)
{
    if (!hasRoom)
        refuseAsDamaged("a container holds what it has no room for");
}

void readScalar(ByteReader& in, const Type& type, std::byte* value)
{
    in.readBytes(value, type.size);
    const ValueView scalar{&type, value};
    const bool isHandle = type.isEntity();
    if (type.kind == TypeKind::Bool && scalar.as<std::uint8_t>() > 1)
        refuseAsDamaged("a bool is neither true nor false");
    // It would be taken for one that a system has just spawned.
    if (isHandle && scalar.as<Entity>().isTemporary())
        std::memset(value, 0, type.size);
}

void readList(ByteReader& in, const Type& type, std::byte* value, int depth)
{
    ListWriter list(type, value);
    requireRoom(list.resize(static_cast<int>(in.readCountOf(type.element->size))));
    for (int index = 0; index < list.count(); ++index)
        readPart(in, *type.element, list.element(index), depth);
}

void readMap(ByteReader& in, const Type& type, std::byte* value, int depth)
{
    MapWriter map(type, value);
    const std::uint64_t entryCost = costOfMapEntry + 2 * std::uint64_t{type.key->size + type.element->size};
    for (std::uint32_t left = in.readCountOf(entryCost); left > 0; --left) {
        Value key = Value::zero(*type.key);
        readPart(in, *type.key, key.bytes(), depth);
        requireRoom(map.add(key.bytes()) == MapWriter::Insertion::Added);
        if (type.kind == TypeKind::Map)
            readPart(in, *type.element, map.claim(key.bytes()), depth);
    }
}

void readGrid(ByteReader& in, const Type& type, std::byte* value, int depth)
{
    const auto readPoint = [&] {
        GridPoint point{};
        in.readBytes(point.data(), type.key->size);
        return point;
    };
    GridWriter grid(type, value);
    const GridPoint edges = chunkEdgesOf(type);
    if (const GridPoint size = readPoint(); size != GridPoint{}) {
        std::uint64_t directory = 2 * sizeof(void*);
        for (std::size_t axis = 0; axis < size.size(); ++axis)
            directory =
                std::min(directory * (std::max(size[axis], 0) / edges[axis] + 1), largestGridDirectory);
        in.spend(directory);
        grid.reset(size);
    }
    for (std::uint32_t left = in.readCountOf(costOfMapEntry); left > 0; --left) {
        const GridPoint position = readPoint();
        if (!GridReader({&type, value}).find(position))
            in.spend(std::uint64_t{1} * edges[0] * edges[1] * edges[2], type.element->size + costOfPart);
        std::byte* cell = grid.claim(position);
        requireRoom(cell != nullptr);
        readPart(in, *type.element, cell, depth);
        // The grid would drop its chunk, and make it again unpaid.
        if (std::all_of(cell, cell + type.element->size, [](std::byte byte) { return byte == std::byte{}; }))
            refuseAsDamaged("a grid lists an empty cell");
    }
}

/// Into a zero.
void readPart(ByteReader& in, const Type& type, std::byte* value, int depth)
{
    if (++depth > deepestStoredNesting)
        refuseAsDamaged("a value is nested too deeply");
    in.spend(type.isOnHeap() ? costOfObject : costOfPart);
    if (type.isScalar()) {
        readScalar(in, type, value);
    } else if (type.isRecord()) {
        for (const Field& field : type.fields)
            readPart(in, *field.type, value + field.offset, depth);
    } else if (type.kind == TypeKind::Array) {
        for (std::size_t offset = 0; offset < type.size; offset += type.element->size)
            readPart(in, *type.element, value + offset, depth);
    } else if (type.kind == TypeKind::Text) {
        *reinterpret_cast<Text*>(value) = Text(in.readText());
    } else if (type.kind == TypeKind::List) {
        readList(in, type, value, depth);
    } else if (type.kind == TypeKind::Grid) {
        readGrid(in, type, value, depth);
    } else {
        readMap(in, type, value, depth);
    }
}

} // namespace

void writeValue(ByteWriter& out, TypeWriter& types, const Value& value)
{
    out.addCount(value.type() ? types.indexOf(*value.type()) + 1 : 0);
    if (value.type())
        writePart(out, value.view(), 0);
}

Value readValue(ByteReader& in, std::span<const Type* const> types)
{
    const std::uint32_t number = in.readIndex(types.size() + 1);
    if (number == 0)
        return {};
    const Type& type = *types[number - 1];
    in.spend(type.size);
    Value value = Value::zero(type);
    readPart(in, type, value.bytes(), 0);
    return value;
}

} // namespace tidepool
