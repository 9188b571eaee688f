#pragma once

#include "editor/schedule/graph/plan_costs.h"

#include <QString>

#include <span>

namespace tidepool {

struct Program;

// Rich text, in which names link to the code.

/// Of the whole plan, of one system, or of how two stand to each other.
QString explainSelection(const Program& program, const Plan& plan, const PlanCosts& costs,
                         std::span<const SystemId> selected);
/// The views, and the handlers of each event, in the order in which they run.
QString listOrderOfRoutines(const Program& program);
/// Where a link in those leads.
SourceRange rangeOfLink(const QString& link);

/// What the selected system or wait costs, as plain text. Empty without times.
QString priceSelection(const Plan& plan, const PlanCosts& costs, std::span<const SystemId> selected);

} // namespace tidepool
