#pragma once

#include "tests/core/ecs/typed/sample_types.h"

#include <map>

namespace tidepool::ecs::samples {

/// What a world should hold, in the plainest form. A type is known by a number.
struct Model {
    /// A component is one with a null target.
    struct Held {
        Entity entity;
        int type = 0;
        Entity target;
        int number = 0;
    };

    std::map<int, Relationship> relationships;
    std::set<Entity> alive;
    /// By when they were added.
    std::map<int, Held> values;
    int clock = 0;

    /// Nothing stands for any.
    std::vector<Held> select(int type, std::optional<Entity> entity, std::optional<Entity> target) const
    {
        std::vector<Held> found;
        for (const auto& [time, held] : values) {
            if (held.type == type && held.entity == entity.value_or(held.entity) &&
                held.target == target.value_or(held.target))
                found.push_back(held);
        }
        return found;
    }

    template <class Predicate>
    std::size_t erase(Predicate predicate)
    {
        return std::erase_if(values, [&](const auto& entry) { return predicate(entry.second); });
    }

    void add(const Held& added)
    {
        for (auto& [time, held] : values) {
            if (held.entity == added.entity && held.type == added.type && held.target == added.target) {
                held.number = added.number;
                return;
            }
        }
        if (relationships[added.type].exclusive)
            remove(added.type, added.entity, std::nullopt);
        values[++clock] = added;
    }

    bool remove(int type, Entity entity, std::optional<Entity> target)
    {
        return erase([&](const Held& held) {
                   return held.type == type && held.entity == entity &&
                          held.target == target.value_or(held.target);
               }) > 0;
    }

    bool destroy(Entity entity)
    {
        if (alive.erase(entity) == 0)
            return false;
        for (const auto& [time, held] : std::map(values)) {
            if (held.target == entity && relationships[held.type].cascadeDelete)
                destroy(held.entity);
        }
        erase([&](const Held& held) {
            return held.entity == entity || (held.target == entity && relationships[held.type].reverseIndex);
        });
        return true;
    }

    std::size_t compact()
    {
        return erase([&](const Held& held) { return !held.target.isNull() && !alive.contains(held.target); });
    }

    bool leadsTo(int type, Entity from, Entity to) const
    {
        const std::vector<Held> edges = select(type, from, std::nullopt);
        return from == to || (!edges.empty() && leadsTo(type, edges.front().target, to));
    }

    void traverse(int type, Reached from, std::set<Entity>& seen, std::vector<Reached>& found) const
    {
        for (const Held& edge : select(type, std::nullopt, from.entity)) {
            if (!seen.insert(edge.entity).second)
                continue;
            found.push_back({edge.entity, from.depth + 1});
            traverse(type, found.back(), seen, found);
        }
    }
};

} // namespace tidepool::ecs::samples
