#pragma once

#include "core/lang/check/names/lookup.h"

namespace tidepool::checker {

/// If a namespace or an enum that is not in sight has that name, insists on how to reach it.
void adviseOnNameOutOfSight(Suggestion& suggestion, const Context& context, const Site& site,
                            const syntax::Name& name, Wanted wanted);

} // namespace tidepool::checker
