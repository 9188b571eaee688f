#include "core/lang/analysis/analyze.h"

#include "core/lang/analysis/passes.h"

namespace tidepool {

void analyze(Program& program, Diagnostics& diagnostics)
{
    const bool isWhole = !diagnostics.hasErrors();
    const analysis::ProgramFacts facts(program);
    analysis::inferEffects(program, facts);
    analysis::checkEffects(program, facts, diagnostics);
    analysis::traceWorldAccess(program, facts, diagnostics);
    analysis::orderRoutines(program, diagnostics);
    // The steps above report only what code does, so code that is missing cannot mislead them.
    if (!isWhole)
        return;
    analysis::checkLocalFields(program, diagnostics);
    analysis::checkTasks(program, diagnostics);
    analysis::checkSizes(program, facts, diagnostics);
    analysis::markSparseTags(program, facts);
    analysis::checkArchetypes(program, facts, diagnostics);
    if (!diagnostics.hasErrors())
        analysis::warnOfUnused(program, facts, diagnostics);
}

} // namespace tidepool
