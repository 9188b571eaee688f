#pragma once

#include "core/base/diagnostic.h"
#include "core/lang/analysis/facts.h"

/// The steps of `analyze`, in the order they run.
namespace tidepool::analysis {

/// Fills in the effects of functions and routines.
void inferEffects(Program& program, const ProgramFacts& facts);
/// Reports code that does, or calls what does, something that its kind may not.
void checkEffects(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics);

/// Reports awaits and async calls that a task could not carry out.
void checkTasks(const Program& program, Diagnostics& diagnostics);

/// Reports too many systems, and code that grows too large or too deep through what it calls.
void checkSizes(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics);

/// Fills in what each routine reads and writes through a World, and reports a Set that would
/// fight with a parameter.
void traceWorldAccess(Program& program, const ProgramFacts& facts, Diagnostics& diagnostics);

/// Fills in the order of systems, views and handlers, and reports loops.
void orderRoutines(Program& program, Diagnostics& diagnostics);

/// Reports `local` fields that are read from a copy, and local code that writes the others.
void checkLocalFields(const Program& program, Diagnostics& diagnostics);

/// A tag that an Add or a Remove names is sparse by itself.
void markSparseTags(Program& program, const ProgramFacts& facts);
/// Reports too many components or archetypes, and systems that can match no entity.
void checkArchetypes(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics);

/// Warns of parameters, locals, results and handlers that serve no purpose.
void warnOfUnused(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics);

} // namespace tidepool::analysis
