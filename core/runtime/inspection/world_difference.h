#pragma once

#include "core/runtime/inspection.h"

#include <string>

namespace tidepool {

class RunningWorld;

/// The first few of what may be a great many.
template <class Item>
struct Excerpt {
    static constexpr std::size_t capacity = 500;

    std::vector<Item> items;
    /// Of them all.
    std::size_t count = 0;

    /// Calls `make` only if there is room for what it gives.
    void add(const auto& make)
    {
        if (count++ < capacity)
            items.push_back(make());
    }
};

/// One way in which a world is not as it was. It is all text, so it may outlive the program.
struct WorldDifference {
    enum class Kind : std::uint8_t { Changed, Added, Removed, Spawned, Destroyed, Reparented };

    Kind kind = Kind::Changed;
    /// Null for a singleton.
    Entity entity;
    /// A field, such as `Ship.guns[2].heat`; the component or edge that was added or removed; or else empty.
    std::string subject;
    // Empty where there is no value. Those of a whole entity list its components.
    std::string before;
    std::string after;
};

/// A copy of a world's values. Unlike a WorldImage it can be taken within a tick, while handles are
/// reserved. The program must outlive it.
class WorldValues {
public:
    explicit WorldValues(const RunningWorld& world);

    /// Singletons come first, then entities by slot. `Time` and `local` fields are left out.
    Excerpt<WorldDifference> differencesTo(const WorldValues& later) const;

private:
    struct Row {
        /// Null for a slot that is not in use.
        Entity entity;
        Entity parent;
        std::vector<InspectedComponent> components;
        /// By relationship and then by target.
        std::vector<InspectedComponent> edges;
    };

    class Comparer;

    std::vector<Value> m_singletons;
    /// By slot.
    std::vector<Row> m_rows;
};

} // namespace tidepool
