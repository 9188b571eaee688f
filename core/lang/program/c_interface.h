#pragma once

#include "core/lang/program/routine.h"

#include <memory>
#include <string>
#include <vector>

namespace tidepool {

/// A function or a system of the game whose code is in C.
struct CDeclaration {
    /// The name that C has for it.
    std::string symbol;
    SourceRange declaredAt;
    // One of these is set.
    const code::Function* function = nullptr;
    const code::Routine* system = nullptr;
    /// For each parameter of a function: whether it is marked `in`.
    std::vector<bool> isIn;
};

/// A game's C code, once it is built and loaded. The compiler leaves it empty.
struct CLibrary {
    /// For each CDeclaration: a native, or a RoutineEntry. See core/ir/abi.h.
    std::vector<void*> entries;
    /// Each stays loaded for as long as this lasts.
    std::vector<std::shared_ptr<void>> handles;
};

} // namespace tidepool
