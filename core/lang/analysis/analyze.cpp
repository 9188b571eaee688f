#include "core/lang/analysis/analyze.h"

#include "core/lang/analysis/passes.h"

namespace tidepool {

void analyze(Program& program, Diagnostics& diagnostics)
{
    const analysis::ProgramFacts facts(program);
    analysis::inferEffects(program, facts);
    analysis::checkEffects(program, facts, diagnostics);
    analysis::checkLocalFields(program, diagnostics);
    analysis::traceWorldAccess(program, facts, diagnostics);
    analysis::orderRoutines(program, diagnostics);
    analysis::markSparseTags(program, facts);
    analysis::checkArchetypes(program, facts, diagnostics);
    if (!diagnostics.hasErrors())
        analysis::warnOfUnused(program, facts, diagnostics);
}

} // namespace tidepool
