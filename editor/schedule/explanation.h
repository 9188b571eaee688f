#pragma once

#include "core/lang/program/program.h"
#include "core/schedule/plan.h"

#include <QStringList>

namespace tidepool {

/// A few words for each cause of a wait, to write on its arrow.
QStringList labelOfWait(const Plan& plan, SystemId earlier, SystemId later);

// Sentences as rich text, in which names link to the code.

QString explainPlan(const Plan& plan);
QString explainSystem(const Program& program, const Plan& plan, SystemId system);
QString explainWait(const Program& program, const Plan& plan, SystemId earlier, SystemId later);

/// Where a link in those sentences leads.
SourceRange rangeOfLink(const QString& link);

} // namespace tidepool
