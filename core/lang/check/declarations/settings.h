#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Fills in Program::settings and Program::startScene.
void checkSettings(Context& context);

} // namespace tidepool::checker
