#pragma once

#include "core/ecs/values/text.h"
#include "core/runtime/search/field_cells.h"
#include "core/runtime/search/search.h"

namespace tidepool {

/// A copy of the fields of every entity that a search finds. It must end before the search's program.
///
/// Columns are copied whole, so the game waits only for that. Sorting and text are left to whoever reads it.
class FieldTable {
public:
    /// A number, a text or another single value in a component. A container has a column for its count,
    /// and a component with nothing to show has one that says who has it. A relationship shows its first edge
    /// and, unless it is exclusive, their count.
    struct Column {
        search::FieldRoute route;
        /// Such as `Body.position.x`, which is how a query names it.
        std::string name;
        /// For a column of images or sounds, the type of their handles.
        const Type* assets = nullptr;

        ComponentId component() const { return std::get<ComponentId>(route.owner); }
        bool isTag() const { return route.steps.empty(); }
    };

    FieldTable() = default;
    /// It has columns for the components in `leading`, and then for all others that its entities have.
    FieldTable(const Search& search, const Worlds& worlds, std::vector<ComponentId> leading);

    const std::vector<Column>& columns() const { return m_columns; }
    std::size_t rowCount() const { return m_rows.size(); }
    EntityRef entity(std::size_t row) const { return m_rows[row].entity; }
    /// Without a type where the entity has no such value.
    ValueView cell(std::size_t row, std::size_t column) const;
    /// As a query would write it, but text has no quotes. Empty where the entity has no such value.
    std::string text(std::size_t row, std::size_t column) const;

    /// The rows in order of entity.
    std::vector<std::uint32_t> rowsById() const;
    /// Equal values keep their order. NaNs and rows with no value come last either way.
    void sort(std::vector<std::uint32_t>& rows, std::size_t column, bool isDescending) const;

private:
    /// One column's part of one chunk. Empty if no row there has the value.
    struct Cells {
        std::vector<std::byte> plain;
        std::vector<Text> texts;
        /// Empty if all have it.
        std::vector<bool> isPresent;
    };

    struct Row {
        EntityRef entity;
        std::uint32_t chunk = 0;
        std::uint32_t rowInChunk = 0;
    };

    static Cells copy(const Column& column, const Worlds& worlds, const Chunk& chunk);
    void addColumns(const search::FieldRoute& route);

    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
    /// By chunk and then by column.
    std::vector<Cells> m_cells;
};

} // namespace tidepool
