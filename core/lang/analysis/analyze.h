#pragma once

#include "core/base/diagnostic.h"
#include "core/lang/program/program.h"

namespace tidepool {

/// Works out all that needs the whole program: what code does through the functions it calls,
/// the order it runs in, and which entities can exist. Where the checker found errors, it
/// only looks for more mistakes in the code that remains.
void analyze(Program& program, Diagnostics& diagnostics);

} // namespace tidepool
