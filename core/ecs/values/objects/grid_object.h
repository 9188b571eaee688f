#pragma once

#include "core/ecs/values/grid_header.h"
#include "core/ecs/values/heap_meter.h"
#include "core/ecs/values/traversal.h"

#include <map>
#include <memory>

namespace tidepool {

/// The cells of a grid, in square or cubic chunks that are made when first written to.
/// Chunks are shared between copies of the grid just as the grid is between values.
class GridObject : public GridHeader {
public:
    struct Cells {
        explicit Cells(std::size_t size) : bytes(size), charge(size) {}

        std::vector<std::byte> bytes;
        HeapCharge charge;
    };

    GridObject(const Type& gridType, GridPoint bounds);
    GridObject(const GridObject& other);

    bool contains(GridPoint position) const;
    const std::byte* find(GridPoint position) const;
    std::optional<GridPoint> next(std::int64_t& cursor) const;

    /// The first position of each chunk, in the order that `forEachItem` visits them.
    std::vector<GridPoint> chunkOrigins() const;
    void forEachItem(const ItemVisitor& visit) const;
    std::size_t cellBytes() const { return m_chunks.size() * cellsPerChunk() * type->element->size; }
    /// Without the cells, which other grids may share.
    std::size_t meteredBytes() const { return m_charge.bytes(); }
    void forEachChunk(const std::function<void(const Cells&)>& visit) const;

    std::byte* claim(GridPoint position);
    void clear();
    /// Copies the chunks that other grids share, so that their items can be changed.
    void unshareChunks();

private:
    /// By z, then y, then x.
    struct RowOrder {
        bool operator()(const GridPoint& left, const GridPoint& right) const;
    };

    struct GridChunk {
        std::shared_ptr<Cells> cells;
        /// What a cursor knows it by.
        std::int64_t serial = 0;
    };

    using Chunks = std::map<GridPoint, GridChunk, RowOrder>;

    bool isBounded() const;
    void updateCharge();
    void makeDirectory();
    void listInDirectory(GridPoint origin, std::byte* cells);
    GridPoint originOf(GridPoint position) const;
    std::size_t cellIndex(GridPoint position) const;
    std::size_t cellsPerChunk() const;
    bool isInUse(const Chunks::value_type& chunk) const;
    Chunks::const_iterator firstChunkFrom(GridPoint origin) const;
    void settleLastClaim();

    std::optional<GridPoint> nextInBounds(std::int64_t& cursor) const;
    std::optional<GridPoint> storedPositionAt(std::int64_t cursor) const;
    std::optional<GridPoint> storedPositionAfter(GridPoint position) const;

    GridPoint m_edges;
    Chunks m_chunks;
    /// What `readable` and `writable` point to.
    std::vector<std::byte*> m_readable;
    std::vector<std::byte*> m_writable;
    /// By serial, counted from `m_firstSerial`.
    std::vector<GridPoint> m_origins;
    std::int64_t m_firstSerial = 0;
    /// The cell that the newest chunk was made for, until the next claim. Writing zero there must
    /// not count as using the chunk, and a claim cannot know what will be written.
    /// A grid with a directory needs no such care, since its loops visit every cell.
    std::optional<GridPoint> m_unsettledClaim;
    HeapCharge m_charge;
};

} // namespace tidepool
