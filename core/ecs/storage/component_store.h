#pragma once

#include "core/ecs/relationships/traits.h"
#include "core/ecs/storage/column.h"
#include "core/ecs/storage/row_mask.h"

#include <optional>
#include <span>
#include <vector>

namespace tidepool {

enum class StorageKind : std::uint8_t {
    Dense,  ///< Part of the archetype: adding or removing it moves the entity.
    Sparse, ///< A presence bit beside the columns: the entity stays where it is.
};

/// What a world knows about one kind of component.
struct ComponentInfo {
    ComponentId id{};
    const Type* type = nullptr;
    StorageKind storage = StorageKind::Dense;
    /// Set if its values are edges.
    std::optional<RelationshipTraits> relationship;
    /// The leaves whose values of the last tick are kept.
    std::vector<std::uint32_t> shadowedLeaves;

    bool isSparse() const { return storage == StorageKind::Sparse; }
};

/// One component's part of one chunk: a column for each leaf, and a shadow column for each leaf
/// whose previous values are kept. Rows that lack a sparse component hold zeros.
class ComponentStore {
public:
    ComponentStore(const ComponentInfo& component, StorageKind storage);

    const ComponentInfo& component() const { return *m_component; }
    bool isSparse() const { return m_isSparse; }
    bool has(std::uint32_t row) const { return !m_isSparse || isRowSet(m_presence.data(), row); }
    /// A row mask; only for a sparse component.
    const std::uint64_t* presence() const { return m_presence.data(); }
    const Column& column(std::size_t leaf) const { return m_columns[leaf]; }
    /// Shadows included.
    std::span<const Column> columns() const { return m_columns; }
    /// The shadow of a leaf that has one, else its column.
    const Column& previous(std::size_t leaf) const;

    /// Assigns to a valid whole value.
    void read(std::uint32_t row, std::byte* value) const;
    void readPrevious(std::uint32_t row, std::byte* value) const;
    /// Leaves `local` fields as they are, and the target of an edge.
    void write(std::uint32_t row, const std::byte* value);
    void writeLeaf(std::uint32_t row, std::size_t leaf, const std::byte* value);

    /// For a row that has no value yet.
    void construct(std::uint32_t row, const std::byte* value);
    /// Does nothing for a row that lacks the component.
    void destroy(std::uint32_t row);
    /// Moves a value, or the lack of one, into a row that has none.
    void relocate(std::uint32_t row, ComponentStore& source, std::uint32_t sourceRow);
    void reallocate(std::uint32_t capacity, std::uint32_t rowCount);

    // For many rows at once, column by column.

    /// As `construct` for the rows from `first` on.
    void constructEach(std::uint32_t first, SpacedValues values);
    /// For each move in turn, destroys the value that it goes to and relocates the other there.
    void replaceEach(ComponentStore& source, std::span<const RowMove> moves);
    /// Gives a sparse component to the rows of a mask that begins at `firstWord`, or writes it where it is.
    void giveTo(std::span<const std::uint64_t> mask, std::uint32_t firstWord, const std::byte* value);
    void takeFrom(std::span<const std::uint64_t> mask, std::uint32_t firstWord);

    /// Makes the shadow columns that the component has gained.
    void addShadows(std::uint32_t capacity, std::uint32_t rowCount);
    /// Makes the previous values equal to the current ones.
    void snap(std::uint32_t row);
    void snapField(std::uint32_t row, std::size_t field);
    void snapAll(std::uint32_t rowCount);

private:
    void markAbsent(std::uint32_t row);
    std::size_t leafCount() const { return m_component->type->leaves.size(); }

    const ComponentInfo* m_component;
    /// The leaves, then the shadows in the order of ComponentInfo::shadowedLeaves.
    std::vector<Column> m_columns;
    /// For each column, where its leaf lies in a whole value.
    std::vector<std::uint32_t> m_valueOffsets;
    std::vector<std::uint64_t> m_presence;
    bool m_isSparse;
    bool m_isPlain;
};

inline void ComponentStore::construct(std::uint32_t row, const std::byte* value)
{
    const std::uint32_t* offset = m_valueOffsets.data();
    for (Column& column : m_columns)
        column.construct(row, value + *offset++);
    if (m_isSparse)
        setRow(m_presence.data(), row);
}

inline void ComponentStore::destroy(std::uint32_t row)
{
    if (!has(row))
        return;
    if (!m_isPlain) {
        for (Column& column : m_columns)
            column.destroy(row);
    }
    if (m_isSparse)
        markAbsent(row);
}

inline void ComponentStore::relocate(std::uint32_t row, ComponentStore& source, std::uint32_t sourceRow)
{
    if (!source.has(sourceRow))
        return;
    Column* sourceColumn = source.m_columns.data();
    for (Column& column : m_columns)
        column.relocate(row, *sourceColumn++, sourceRow);
    if (m_isSparse)
        setRow(m_presence.data(), row);
    if (source.m_isSparse)
        source.markAbsent(sourceRow);
}

inline void ComponentStore::markAbsent(std::uint32_t row)
{
    clearRow(m_presence.data(), row);
    for (Column& column : m_columns)
        column.zero(row);
}

} // namespace tidepool
