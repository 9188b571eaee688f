#pragma once

#include "core/ir/ir.h"
#include "core/lang/program/program.h"

namespace tidepool::ir {

/// The passes that only make code faster. They change no result, binding or frame.
enum class OptionalPasses : bool { Skip, Run };

/// A function whose variables take more than this faults if the stack has no room for them.
inline constexpr std::uint64_t largeFrameBytes = 32 << 10;
bool mayHaveLargeFrame(const Function& function);

/// The routines of a program with no errors, and every function that they reach.
Module lower(const Program& program);

// The passes, in the order they run.

/// Replaces each call that has a trailing block with the callee's body around that block.
void inlineBlocks(Module& module);
/// Has a system flag the rows whose entities it changes, and record those changes after its loop.
void flagOwnChanges(Module& module);
/// Makes loops poll the stop flag, recursion check the stack, and callers notice faults.
void guardAgainstFaults(Module& module);
/// Loads the fields that each row loop uses from their columns, and stores those it writes.
void bindColumns(Module& module, const Program& program, OptionalPasses optionalPasses);
/// Spells out when text and containers gain and lose owners.
void countReferences(Module& module);
/// Splits work on vectors and structs into work on scalars, so that LLVM vectorises across entities.
void splitAggregates(Module& module);
/// Optional. Runs a loop over a query for many of a system's entities at once, one in each vector lane.
void interchangeQueries(Module& module);
/// Optional. Has many of a system's entities look up other entities together, before the rest of their work.
void batchLookups(Module& module, const Program& program);
/// Optional. Sets aside the rows that come to a call, so that the loop over all the others has none.
void deferRareRows(Module& module);
/// Optional. Stores a plain item straight into a list that has room for it.
void expandListAdds(Module& module);
/// Turns each lookup into loads and stores.
void expandLookups(Module& module, const Program& program);
/// Turns each scope's exit into plain code that every way out passes through.
void expandExits(Module& module);
/// Moves the variables that a task needs after a wait into its frame.
void makeTasksResumable(Module& module);

/// Marks loops for unrolling and functions for inlining, where nothing else keeps a row loop from
/// vectorising.
void flattenRowLoops(Module& module);

/// Lowers a program and runs the passes. The program must outlive the result.
Module build(const Program& program, OptionalPasses optionalPasses);

} // namespace tidepool::ir
