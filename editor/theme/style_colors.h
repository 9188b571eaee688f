#pragma once

#include "editor/theme/colors.h"

namespace tidepool {

/// Makes it the current theme, and gives the application the palette and the style sheet for it.
void applyColors(Theme theme);

} // namespace tidepool
