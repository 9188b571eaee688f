#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Makes a type's `Interpolate` its way of blending, or reports that it has the wrong form.
void declareInterpolator(Context& context, Instance& method);

} // namespace tidepool::checker
