#include "core/ir/pipeline.h"

namespace tidepool::ir {

Module build(const Program& program, OptionalPasses optionalPasses)
{
    Module module = lower(program);
    inlineBlocks(module);
    flagOwnChanges(module);
    guardAgainstFaults(module);
    bindColumns(module, program, optionalPasses);
    countReferences(module);
    splitAggregates(module);
    if (optionalPasses == OptionalPasses::Run) {
        interchangeQueries(module);
        batchLookups(module, program);
        deferRareRows(module);
        expandListAdds(module);
    }
    expandLookups(module, program);
    expandExits(module);
    makeTasksResumable(module);
    if (optionalPasses == OptionalPasses::Run)
        flattenRowLoops(module);
    return module;
}

} // namespace tidepool::ir
