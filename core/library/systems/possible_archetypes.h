#pragma once

#include "core/schedule/archetype_description.h"
#include "core/schedule/system_description.h"

#include <tidepool/ecs/detail/system.h>

namespace tidepool::ecs::detail {

/// C++ can give an entity any components, so two systems may meet unless one wants what the other rules out.
/// This makes up a few archetypes, such that those that may meet share one, and fills in each description's.
/// The two spans run in parallel.
std::vector<ArchetypeDescription> findPossibleArchetypes(std::span<const Signature* const> signatures,
                                                         std::span<SystemDescription> descriptions);

} // namespace tidepool::ecs::detail
