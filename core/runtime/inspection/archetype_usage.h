#pragma once

#include "core/lang/program/code.h"

#include <cstddef>
#include <vector>

namespace tidepool {

class RunningWorld;

/// What one archetype holds, and the memory that this takes. Those that differ only in their targets count as
/// one.
struct ArchetypeUsage {
    code::WorldKind world = code::WorldKind::Match;
    /// Those that all its rows have, sorted.
    std::vector<ComponentId> dense;
    /// Those that it has columns for, since a row has had them; sorted, and without ChildOf.
    std::vector<ComponentId> sparse;
    std::size_t rows = 0;
    /// The rows that its chunks have room for.
    std::size_t capacity = 0;
    std::size_t chunks = 0;
    /// Of those chunks' columns, last tick's values included. What text and containers point to is not.
    std::size_t bytes = 0;
    /// How many archetypes it stands for, one for each set of targets; 0 without a dense relationship.
    std::size_t targetSets = 0;
};

/// Appends the world's archetypes that have rows, in the order that systems visit them.
void listArchetypes(const RunningWorld& world, std::vector<ArchetypeUsage>& list);

} // namespace tidepool
