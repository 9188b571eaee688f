#pragma once

#include "core/ecs/relationships/traits.h"
#include "core/ecs/storage/column.h"
#include "core/ecs/storage/row_mask.h"

#include <optional>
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
    std::vector<std::uint64_t> m_presence;
    bool m_isSparse;
};

} // namespace tidepool
