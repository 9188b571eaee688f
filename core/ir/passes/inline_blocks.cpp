#include "core/ir/passes/inlining.h"
#include "core/ir/pipeline.h"

namespace tidepool::ir {
namespace {

/// Callees first. That ends, since no function that takes a block may call itself.
void inlineBlocksIn(Module& module, FunctionId id, std::vector<bool>& isDone)
{
    if (isDone[static_cast<std::size_t>(id)])
        return;
    isDone[static_cast<std::size_t>(id)] = true;

    Builder build(module[id]);
    build.rewrite(module[id].body, [&](Instruction& instruction) {
        const auto* call = std::get_if<Call>(&instruction);
        if (!call || !call->block) {
            build.emit(std::move(instruction));
            return;
        }
        const auto callee = std::get<FunctionId>(call->callee);
        inlineBlocksIn(module, callee, isDone);
        emitInlined(build, module[callee], *call);
    });
}

} // namespace

void inlineBlocks(Module& module)
{
    std::vector<bool> isDone(module.functions.size());
    for (std::uint32_t id = 0; id < isDone.size(); ++id)
        inlineBlocksIn(module, FunctionId{id}, isDone);
    for (Function& function : module.functions) {
        if (function.takesBlock)
            function.body.clear();
    }
}

} // namespace tidepool::ir
