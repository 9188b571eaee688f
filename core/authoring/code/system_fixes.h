#pragma once

#include "core/authoring/scenes/scene_writer.h"
#include "core/lang/analysis/advice.h"

namespace tidepool::authoring {

/// Drops the `mut`, or turns the parameter into a `with`, and touches no other text. The advice
/// has a fix, and was given on `program`. Throws Refusal if the system has changed since.
void followAdvice(SceneWriter& writer, const Program& program, const Advice& advice);

} // namespace tidepool::authoring
