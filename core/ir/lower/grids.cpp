#include "core/ir/lower/grids.h"

#include "core/ecs/values/grid_header.h"

#include <bit>

namespace tidepool::ir {
namespace {

/// Reads the GridHeader of one grid.
class GridHeaderPlaces {
public:
    GridHeaderPlaces(Builder& build, Place grid) : m_build(build), m_object(build.scratch(addressType()))
    {
        build.copyBits(m_object, grid.part(addressType(), 0));
    }

    /// Null if the grid has none for this use.
    Place directory(Use use) const
    {
        const Place found = m_build.scratch(addressType());
        const auto load = [&](const auto& member) { m_build.copy(found, placeOf(addressType(), member)); };
        m_build.copy(found, m_build.zero(addressType()));
        m_build.branch(isSet(m_build, m_object), [&] {
            if (use == Use::Read)
                load(layout.readable);
            else
                m_build.branch(
                    m_build.probe(Probe::Question::IsShared, m_object), [] {},
                    [&] { load(layout.writable); });
        });
        return found;
    }

    Place size(std::size_t axis) const { return placeOf(builtin::type(TypeKind::Int), layout.size[axis]); }
    Place chunkCount(std::size_t axis) const
    {
        return placeOf(builtin::type(TypeKind::Int), layout.chunkCounts[axis]);
    }

    static Place isSet(Builder& build, Place address)
    {
        return build.compute(Operation::NotEqual, {address, build.zero(addressType())});
    }

private:
    /// Stands in for `offsetof`, which does not apply to a derived struct.
    static inline const GridHeader layout;

    template <class Member>
    Place placeOf(const Type& type, const Member& member) const
    {
        const auto offset =
            reinterpret_cast<const std::byte*>(&member) - reinterpret_cast<const std::byte*>(&layout);
        return m_object.pointee(type).part(type, static_cast<std::size_t>(offset));
    }

    Builder& m_build;
    Place m_object;
};

Place isInsideGrid(Builder& build, const GridHeaderPlaces& header, Place position)
{
    Place isInside = build.integer(builtin::type(TypeKind::Bool), 1);
    for (std::size_t axis = 0; axis < position.type->length; ++axis) {
        const Place at = position.leaf(axis);
        isInside = build.compute(Operation::And,
                                 {isInside, build.compute(Operation::GreaterEqual, {at, build.int32(0)})});
        isInside = build.compute(Operation::And,
                                 {isInside, build.compute(Operation::Less, {at, header.size(axis)})});
    }
    return isInside;
}

/// For a position inside the grid. Leaves `address` alone if the directory has no such chunk.
void lookUpCell(Builder& build, Place address, const GridHeaderPlaces& header, Place directory,
                const Type& gridType, Place position, Use use)
{
    const auto append = [&](Place index, Place base, Place digit) {
        return build.compute(Operation::Add, {build.compute(Operation::Multiply, {index, base}), digit});
    };
    const GridPoint edges = chunkEdgesOf(gridType);
    Place chunkIndex = build.int32(0);
    Place cellIndex = build.int32(0);
    for (std::size_t axis = position.type->length; axis-- > 0;) {
        const Place at = position.leaf(axis);
        const Place shift = build.int32(std::countr_zero(static_cast<unsigned>(edges[axis])));
        chunkIndex =
            append(chunkIndex, header.chunkCount(axis), build.compute(Operation::ShiftRight, {at, shift}));
        cellIndex = append(cellIndex, build.int32(edges[axis]),
                           build.compute(Operation::And, {at, build.int32(edges[axis] - 1)}));
    }
    const Place cells = build.scratch(addressType());
    build.copy(cells,
               build.locate(directory.pointee(addressType()), Use::Read, chunkIndex).pointee(addressType()));
    build.branch(GridHeaderPlaces::isSet(build, cells),
                 [&] { build.emit(Locate{address, cells.pointee(*gridType.element), use, cellIndex}); });
}

} // namespace

void locateCell(Builder& build, Place address, Place grid, Place position, Use use,
                const Builder::Steps& callHelper)
{
    const GridHeaderPlaces header(build, grid);
    const Place directory = header.directory(use);
    const Place hasDirectory = GridHeaderPlaces::isSet(build, directory);
    build.copy(address, build.zero(addressType()));
    build.branch(hasDirectory, [&] {
        build.branch(isInsideGrid(build, header, position),
                     [&] { lookUpCell(build, address, header, directory, *grid.type, position, use); });
    });
    // What a directory lacks reads as zero, but must be made before it can be written.
    const Place isSettled = use == Use::Read ? hasDirectory : GridHeaderPlaces::isSet(build, address);
    build.branch(build.compute(Operation::Not, {isSettled}), callHelper);
}

Place positionBeforeGrid(Builder& build, const Type& gridType)
{
    const Place position = build.scratch(*gridType.key);
    build.copy(position, build.zero(*gridType.key));
    build.copy(position.leaf(0), build.int32(-1));
    return position;
}

void advanceThroughGrid(Builder& build, Place found, Place grid, Place position,
                        const Builder::Steps& callHelper)
{
    const GridHeaderPlaces header(build, grid);
    const auto increment = [&](std::size_t axis) {
        build.emit(Compute{position.leaf(axis), Operation::Add, {position.leaf(axis), build.int32(1)}});
    };
    const auto countUp = [&] {
        increment(0);
        for (std::size_t axis = 0; axis + 1 < position.type->length; ++axis) {
            build.branch(build.compute(Operation::GreaterEqual, {position.leaf(axis), header.size(axis)}),
                         [&] {
                             build.copy(position.leaf(axis), build.int32(0));
                             increment(axis + 1);
                         });
        }
        build.copy(found, isInsideGrid(build, header, position));
    };
    build.branch(GridHeaderPlaces::isSet(build, header.directory(Use::Read)), countUp, callHelper);
}

} // namespace tidepool::ir
