#pragma once

#include "core/ecs/relationships/relationships.h"
#include "core/ecs/storage/chunk.h"

#include <compare>
#include <variant>

namespace tidepool {

struct Program;
struct Worlds;

namespace search {

/// The way from a component or a singleton down to some part of it.
struct FieldRoute {
    struct Step {
        enum class Kind : std::uint8_t {
            Field,
            Unwrap, ///< An optional's value. The route ends nowhere if it has none.
            Item,   ///< Of a list or an array. The route ends nowhere if that is too short.
            Count,  ///< Of a text or a container.
            EdgeCount,
        };

        Kind kind = Kind::Field;
        std::uint32_t index = 0;
    };

    std::variant<ComponentId, SingletonId> owner;
    /// Of what it leads to.
    const Type* type = nullptr;
    /// As a query would write it.
    std::string name;
    std::vector<Step> steps;
    /// Whether it leads into an edge of a relationship that is not exclusive.
    bool hasManyEdges = false;

    static FieldRoute toWhole(const Program& program, ComponentId component, std::string name);
    FieldRoute field(std::size_t index) const;
    FieldRoute item(std::uint32_t index) const;
    FieldRoute count() const;
    /// For the whole of a relationship that has many edges.
    FieldRoute edgeCount() const;
    /// Itself, unless it leads to an optional.
    FieldRoute unwrapped() const;
};

/// What a route to a scalar or a text leads to in each row of one chunk, until the world changes.
class FieldCells {
public:
    /// A singleton's value is the same in all rows, and needs no chunk. A relationship's is that of the row's
    /// first edge, unless `edges` has one of it.
    FieldCells(const FieldRoute& route, const Worlds& worlds, const Chunk* chunk,
               std::span<const Relationships::Cell> edges = {});

    /// True if no row has the value.
    bool isEmpty() const { return m_cells == nullptr; }
    /// The cells as an array, if all rows have one and they lie side by side; or else null.
    const std::byte* packed() const { return m_isPacked ? m_cells : nullptr; }
    /// Without a type if the row lacks it. A count of edges lasts until the next call.
    ValueView operator[](std::uint32_t row) const
    {
        return m_isPacked ? ValueView{m_type, m_cells + row * m_stride} : follow(row);
    }

private:
    ValueView follow(std::uint32_t row) const;
    ValueView countEdges(std::uint32_t row) const;

    const ComponentStore* m_store = nullptr;
    /// The row of the store that stands for all.
    std::optional<std::uint32_t> m_onlyRow;
    /// Null unless edges are counted. The cells are then their sources.
    const EdgeTable* m_counted = nullptr;
    mutable std::int32_t m_count = 0;
    /// The `hasValue` columns of the optionals on the way to the leaf.
    std::vector<const std::byte*> m_guards;
    const Type* m_type = nullptr;
    const std::byte* m_cells = nullptr;
    std::size_t m_stride = 0;
    /// What is left of the route inside a cell.
    std::span<const FieldRoute::Step> m_steps;
    bool m_isPacked = false;
};

/// A value as it is compared and sorted. Bools, enums, characters and handles are whole numbers.
using Comparable = std::variant<std::int64_t, double, std::string_view>;

/// For a scalar or a text.
Comparable comparableOf(ValueView value);
/// Unordered for a NaN, and for a text against a number.
std::partial_ordering compare(const Comparable& left, const Comparable& right);

} // namespace search
} // namespace tidepool
