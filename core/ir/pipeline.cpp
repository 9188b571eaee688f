#include "core/ir/pipeline.h"

namespace tidepool::ir {

Module build(const Program& program)
{
    Module module = lower(program);
    inlineBlocks(module);
    guardAgainstFaults(module);
    bindColumns(module, program);
    countReferences(module);
    splitAggregates(module);
    expandExits(module);
    makeTasksResumable(module);
    return module;
}

} // namespace tidepool::ir
