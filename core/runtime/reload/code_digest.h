#pragma once

#include "core/lang/program/program.h"

// Hashes that tell whether code changed between two compilations. They go by names and never by ids or
// places, so comments, layout and the order of declarations do not count.

namespace tidepool {

class Hasher;

/// Of all that decides where a task of this function can wait and what it keeps meanwhile: its own code,
/// and that of the functions it awaits or gives a block to.
std::uint64_t digestOfTask(const Program& program, const code::Function& function);
/// Of its code, and that of every function that it reaches.
std::uint64_t digestOfRoutine(const Program& program, const code::Routine& routine);
/// Fields and enum members go by their names, and a field that only has its default does not count.
void hashByNames(Hasher& hasher, ValueView value);

} // namespace tidepool
