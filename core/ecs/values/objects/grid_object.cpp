#include "core/ecs/values/objects/grid_object.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace tidepool {
namespace {

constexpr std::int64_t mostCellsPerChunk = 4096;
constexpr std::size_t longestDirectory = 1 << 16;

bool isCellSet(const Type& type, const std::byte* cell)
{
    const auto isSet = [](std::byte byte) { return byte != std::byte{}; };
    if (std::none_of(cell, cell + type.size, isSet))
        return false;
    // Padding may hold anything.
    bool isAnySet = false;
    forEachAtom(type, cell, LocalFields::Include, [&](const Type& atom, const std::byte* bytes) {
        isAnySet = isAnySet || std::any_of(bytes, bytes + atom.size, isSet);
    });
    return isAnySet;
}

std::byte* unshared(std::shared_ptr<GridObject::Cells>& cells)
{
    // Copying the pointer, unlike use_count, orders this thread after those that let go of the cells.
    if (const auto witness = cells; witness.use_count() > 2)
        cells = std::make_shared<GridObject::Cells>(*witness);
    return cells->bytes.data();
}

} // namespace

GridPoint chunkEdgesOf(const Type& gridType)
{
    const std::uint32_t cellSize = gridType.element->size;
    if (gridType.key->length == 3) {
        const std::int32_t edge = cellSize <= 4 ? 16 : 8;
        return {edge, edge, edge};
    }
    const std::int32_t edge = cellSize <= 4 ? 64 : cellSize <= 16 ? 32 : 16;
    return {edge, edge, 1};
}

bool GridObject::RowOrder::operator()(const GridPoint& left, const GridPoint& right) const
{
    return std::tie(left[2], left[1], left[0]) < std::tie(right[2], right[1], right[0]);
}

GridObject::GridObject(const Type& gridType, GridPoint bounds)
    : GridHeader{{.type = &gridType}, bounds}, m_edges(chunkEdgesOf(gridType))
{
    makeDirectory();
    updateCharge();
}

GridObject::GridObject(const GridObject& other)
    : GridHeader{{.type = other.type}, other.size, other.chunkCounts},
      m_edges(other.m_edges),
      m_chunks(other.m_chunks),
      m_readable(other.m_readable),
      m_origins(other.m_origins),
      m_firstSerial(other.m_firstSerial),
      m_unsettledClaim(other.m_unsettledClaim)
{
    readable = other.readable ? m_readable.data() : nullptr;
    other.writable.store(nullptr, std::memory_order_relaxed);
    updateCharge();
}

bool GridObject::contains(GridPoint position) const
{
    for (std::size_t axis = 0; axis < position.size(); ++axis) {
        if (size[axis] > 0 && (position[axis] < 0 || position[axis] >= size[axis]))
            return false;
    }
    return true;
}

const std::byte* GridObject::find(GridPoint position) const
{
    const auto chunk = m_chunks.find(originOf(position));
    if (chunk == m_chunks.end() || !contains(position))
        return nullptr;
    return chunk->second.cells->bytes.data() + cellIndex(position) * type->element->size;
}

std::optional<GridPoint> GridObject::next(std::int64_t& cursor) const
{
    if (isBounded())
        return nextInBounds(cursor);

    std::optional<GridPoint> position;
    if (cursor == 0) {
        constexpr std::int32_t lowest = std::numeric_limits<std::int32_t>::min();
        if (const auto first = firstChunkFrom({lowest, lowest, lowest}); first != m_chunks.end())
            position = first->first;
    } else if (const std::optional<GridPoint> last = storedPositionAt(cursor)) {
        position = storedPositionAfter(*last);
    }
    if (position) {
        const std::int64_t serial = m_chunks.at(originOf(*position)).serial;
        cursor = 1 + serial * mostCellsPerChunk + static_cast<std::int64_t>(cellIndex(*position));
    }
    return position;
}

std::vector<GridPoint> GridObject::chunkOrigins() const
{
    std::vector<GridPoint> origins;
    for (const auto& chunk : m_chunks) {
        if (isInUse(chunk))
            origins.push_back(chunk.first);
    }
    return origins;
}

void GridObject::forEachItem(const ItemVisitor& visit) const
{
    const Type& cell = *type->element;
    for (const GridPoint& origin : chunkOrigins()) {
        std::vector<std::byte>& cells = m_chunks.at(origin).cells->bytes;
        for (std::size_t offset = 0; offset < cells.size(); offset += cell.size)
            visit(cell, cells.data() + offset);
    }
}

void GridObject::forEachChunk(const std::function<void(const Cells&)>& visit) const
{
    for (const auto& [origin, chunk] : m_chunks)
        visit(*chunk.cells);
}

std::byte* GridObject::claim(GridPoint position)
{
    if (!contains(position))
        return nullptr;
    settleLastClaim();
    const GridPoint origin = originOf(position);
    auto chunk = m_chunks.find(origin);
    if (chunk == m_chunks.end()) {
        const std::size_t chunkSize = cellsPerChunk() * type->element->size;
        if (m_chunks.size() >= containerByteLimit / chunkSize)
            return nullptr;
        const GridChunk made{std::make_shared<Cells>(chunkSize), m_firstSerial + std::ssize(m_origins)};
        chunk = m_chunks.emplace(origin, made).first;
        m_origins.push_back(origin);
        updateCharge();
        if (!readable)
            m_unsettledClaim = position;
    }
    std::byte* cells = unshared(chunk->second.cells);
    listInDirectory(origin, cells);
    return cells + cellIndex(position) * type->element->size;
}

void GridObject::clear()
{
    m_firstSerial += std::ssize(m_origins);
    m_origins.clear();
    m_chunks.clear();
    std::ranges::fill(m_readable, nullptr);
    std::ranges::fill(m_writable, nullptr);
    m_unsettledClaim.reset();
    updateCharge();
}

void GridObject::unshareChunks()
{
    for (auto& [origin, chunk] : m_chunks)
        listInDirectory(origin, unshared(chunk.cells));
}

bool GridObject::isBounded() const
{
    return std::all_of(size.begin(), size.begin() + type->key->length, [](int length) { return length > 0; });
}

void GridObject::updateCharge()
{
    constexpr std::size_t bytesPerListedChunk = 96;
    const std::size_t directoryBytes = m_readable.size() * sizeof(std::uintptr_t);
    m_charge.set(sizeof(GridObject) + 2 * directoryBytes + m_chunks.size() * bytesPerListedChunk);
}

void GridObject::makeDirectory()
{
    if (!isBounded())
        return;
    std::size_t length = 1;
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
        chunkCounts[axis] = (std::max(size[axis], 1) - 1) / m_edges[axis] + 1;
        length *= chunkCounts[axis];
        if (length > longestDirectory)
            return;
    }
    m_readable.resize(length);
    readable = m_readable.data();
}

/// For cells that no other grid shares.
void GridObject::listInDirectory(GridPoint origin, std::byte* cells)
{
    if (!readable)
        return;
    if (!writable.load(std::memory_order_relaxed)) {
        m_writable.assign(m_readable.size(), nullptr);
        writable.store(m_writable.data(), std::memory_order_relaxed);
    }
    std::size_t index = 0;
    for (const std::size_t axis : {2, 1, 0})
        index = index * chunkCounts[axis] + origin[axis] / m_edges[axis];
    m_readable[index] = cells;
    m_writable[index] = cells;
}

GridPoint GridObject::originOf(GridPoint position) const
{
    return {position[0] & -m_edges[0], position[1] & -m_edges[1], position[2] & -m_edges[2]};
}

std::size_t GridObject::cellIndex(GridPoint position) const
{
    std::size_t index = 0;
    for (const std::size_t axis : {2, 1, 0})
        index = index * m_edges[axis] + (position[axis] & (m_edges[axis] - 1));
    return index;
}

std::size_t GridObject::cellsPerChunk() const
{
    return static_cast<std::size_t>(m_edges[0]) * m_edges[1] * m_edges[2];
}

bool GridObject::isInUse(const Chunks::value_type& chunk) const
{
    const Type& cell = *type->element;
    if (!readable)
        return !m_unsettledClaim || originOf(*m_unsettledClaim) != chunk.first ||
               isCellSet(cell, find(*m_unsettledClaim));
    const std::vector<std::byte>& cells = chunk.second.cells->bytes;
    for (std::size_t offset = 0; offset < cells.size(); offset += cell.size) {
        if (isCellSet(cell, cells.data() + offset))
            return true;
    }
    return false;
}

GridObject::Chunks::const_iterator GridObject::firstChunkFrom(GridPoint origin) const
{
    const auto chunk = m_chunks.lower_bound(origin);
    return chunk == m_chunks.end() || isInUse(*chunk) ? chunk : std::next(chunk);
}

void GridObject::settleLastClaim()
{
    if (!m_unsettledClaim)
        return;
    if (const auto chunk = m_chunks.find(m_origins.back()); !isInUse(*chunk)) {
        m_chunks.erase(chunk);
        m_origins.pop_back();
    }
    m_unsettledClaim.reset();
}

/// In a bounded grid, a cursor counts the positions visited.
std::optional<GridPoint> GridObject::nextInBounds(std::int64_t& cursor) const
{
    GridPoint position{};
    std::int64_t rest = cursor;
    for (std::size_t axis = 0; axis < type->key->length; ++axis) {
        position[axis] = static_cast<std::int32_t>(rest % size[axis]);
        rest /= size[axis];
    }
    if (rest > 0)
        return std::nullopt;
    ++cursor;
    return position;
}

/// In an open grid, a cursor names the chunk and the cell last visited. Nothing if the chunk is gone.
std::optional<GridPoint> GridObject::storedPositionAt(std::int64_t cursor) const
{
    const std::int64_t chunk = (cursor - 1) / mostCellsPerChunk - m_firstSerial;
    if (chunk < 0 || chunk >= std::ssize(m_origins))
        return std::nullopt;
    GridPoint position = m_origins[chunk];
    auto rest = static_cast<std::int32_t>((cursor - 1) % mostCellsPerChunk);
    for (std::size_t axis = 0; axis < position.size(); ++axis) {
        position[axis] += rest % m_edges[axis];
        rest /= m_edges[axis];
    }
    return position;
}

/// Counts up like an odometer: along x through the chunks of one row, then y, then z.
std::optional<GridPoint> GridObject::storedPositionAfter(GridPoint position) const
{
    const GridPoint origin = originOf(position);
    GridPoint searchFrom = origin;
    for (std::size_t axis = 0; axis < position.size(); ++axis) {
        const bool endsChunk = position[axis] == origin[axis] + (m_edges[axis] - 1);
        const bool endsAxis =
            position[axis] == (size[axis] > 0 ? size[axis] - 1 : std::numeric_limits<int>::max());
        if (!endsAxis) {
            searchFrom[axis] = endsChunk ? position[axis] + 1 : origin[axis];
            const auto chunk = firstChunkFrom(searchFrom);
            const auto higherAxes = static_cast<std::ptrdiff_t>(axis + 1);
            if (chunk != m_chunks.end() &&
                std::equal(origin.begin() + higherAxes, origin.end(), chunk->first.begin() + higherAxes)) {
                std::copy_n(chunk->first.begin(), axis, position.begin());
                position[axis] = endsChunk ? chunk->first[axis] : position[axis] + 1;
                return position;
            }
        }
        searchFrom[axis] = std::numeric_limits<std::int32_t>::min();
    }
    return std::nullopt;
}

} // namespace tidepool
