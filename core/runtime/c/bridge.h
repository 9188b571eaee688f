#pragma once

#include "core/lang/program/program.h"

#include <string>

namespace tidepool {

/// C source that lets generated code call a game's C, so that the C compiler alone has to know how
/// structs are passed. It follows assets/c/bridge.c.
///
/// For each CDeclaration, `tide_entries` has the function that generated code calls. That calls
/// the same element of `tide_targets`, which the loader fills in.
std::string writeBridge(const Program& program);

} // namespace tidepool
