#pragma once

#include "core/jit/callees.h"
#include "core/jit/sleef_functions.h"

namespace tidepool::jit {

/// Gives `definition` the body of a function that every pass has run on.
void translate(const Emitter& emit, Callees& callees, SleefFunctions& sleef, const ir::Function& function,
               LLVMValueRef definition);

/// Defines `name` as the RoutineEntry that unpacks the bindings and calls `routine`.
void addRoutineEntry(const Emitter& emit, const std::string& name, LLVMValueRef routine);

} // namespace tidepool::jit
