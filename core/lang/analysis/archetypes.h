#pragma once

#include "core/lang/analysis/facts.h"
#include "core/schedule/archetype_description.h"

#include <set>
#include <span>

namespace tidepool::analysis {

inline constexpr std::size_t maxComponents = 256;
inline constexpr std::size_t maxArchetypes = 1024;

/// A set of components that the code can give an entity.
struct InferredArchetype {
    code::WorldKind world = code::WorldKind::Match;
    std::set<ComponentId> dense;
    /// Each of these an entity may have or lack. So may any entity ChildOf, which is never listed.
    std::set<ComponentId> sparse;
    ArchetypeOrigin origin;
};

struct InferredArchetypes {
    /// What made one more than maxArchetypes.
    struct Overflow {
        SourceRange range;
        /// Nothing for a Spawn.
        std::optional<ComponentId> toggled;
    };

    /// Incomplete if there is an overflow.
    std::vector<InferredArchetype> list;
    std::optional<Overflow> overflow;
};

/// What each Spawn and scene makes, the match entities that were `placed` otherwise, and all that
/// Add and Remove can turn those into.
InferredArchetypes inferArchetypes(const Program& program, const ProgramFacts& facts,
                                   std::span<const std::vector<ComponentId>> placed = {});

/// Whether the dense components and filters among `parameters` all fit the archetype.
bool fitsDense(const Program& program, std::span<const code::RoutineParameter> parameters,
               const InferredArchetype& archetype);
/// Whether some entity of the archetype can fit all of them, sparse ones too.
bool canFit(const Program& program, std::span<const code::RoutineParameter> parameters,
            const InferredArchetype& archetype);

} // namespace tidepool::analysis
