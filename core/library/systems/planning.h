#pragma once

#include "core/library/systems/system_list.h"
#include "core/schedule/plan.h"

namespace tidepool::ecs::detail {

/// Stands for places in C++ files with the ranges that plans and reports work with.
class CodePlaces {
public:
    SourceRange add(std::source_location place);
    std::source_location operator[](SourceRange range) const;
    /// The files may not be at hand, so each place gets a blank one that ends there.
    Sources sources() const;

private:
    std::vector<std::source_location> m_places;
};

struct PlannedSystems {
    std::shared_ptr<const Plan> plan;
    /// By SystemId.
    std::vector<const SystemEntry*> entries;
    CodePlaces places;
    /// That of the list which it is made from.
    std::uint64_t changeCount = 0;
};

/// Throws for an unknown name, and for orderings that contradict each other.
PlannedSystems planSystems(const SystemList& list);

} // namespace tidepool::ecs::detail
