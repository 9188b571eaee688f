#include "core/ir/passes/flatness.h"
#include "core/ir/pipeline.h"
#include "core/ir/walk.h"

#include <set>

// LLVM vectorises only a loop that has no loop or call inside it. It unrolls and inlines by size alone,
// without knowing what is at stake.

namespace tidepool::ir {
namespace {

void flatten(Module& module, Block& block, std::set<FunctionId>& flattened)
{
    forEachInstruction(block, [&](Instruction& instruction) {
        if (auto* loop = std::get_if<Loop>(&instruction)) {
            loop->isUnrolled = true;
        } else if (const auto* call = std::get_if<Call>(&instruction)) {
            const auto id = std::get<FunctionId>(call->callee);
            module[id].isSmall = true;
            if (flattened.insert(id).second)
                flatten(module, module[id].body, flattened);
        }
    });
}

} // namespace

void flattenRowLoops(Module& module)
{
    Flatness flatness(module);
    std::set<FunctionId> flattened;
    for (Function& function : module.functions) {
        forEachInstruction(function.body, [&](Instruction& instruction) {
            auto* rows = std::get_if<RowLoop>(&instruction);
            if (!rows || !flatness.holdsFor(rows->body))
                return;
            rows->isFlat = true;
            if (function.routine && function.routine->isPerEntity) {
                flatten(module, rows->body, flattened);
                function.hasFlatRows = true;
            }
        });
    }
}

} // namespace tidepool::ir
