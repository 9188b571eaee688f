#pragma once

#include "core/schedule/plan.h"

namespace tidepool {

/// Which part of a plan to draw. It goes by names, so it outlasts a change to the code.
struct DiagramFilter {
    bool showsImplied = false;
    /// Only this system, those that it waits for, and those that wait for it.
    std::string focus;
    /// Only the systems that touch this component or singleton, and their waits over it.
    std::string subject;
};

struct PlanExcerpt {
    /// In tick order.
    std::vector<SystemId> systems;
    std::vector<WaitBetween> waits;
    /// There were more implied waits than anyone could read.
    bool lacksImplied = false;
};

PlanExcerpt applyFilter(const Plan& plan, const DiagramFilter& filter);

std::optional<SystemId> findSystemNamed(const Plan& plan, const std::string& name);

} // namespace tidepool
