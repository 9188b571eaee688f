#pragma once

#include "core/jit/callees.h"
#include "core/jit/sleef_functions.h"

namespace tidepool::jit {

/// Gives `definition` the body of a function that every pass has run on.
void translate(const Emitter& emit, Callees& callees, SleefFunctions& sleef, const ir::Function& function,
               LLVMValueRef definition);

/// Defines `name` as the RoutineEntry or TaskEntry that unpacks its pointers and calls `definition`.
void addEntry(const Emitter& emit, const std::string& name, const ir::Function& function,
              LLVMValueRef definition);

} // namespace tidepool::jit
