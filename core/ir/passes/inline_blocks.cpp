#include "core/ir/builder.h"
#include "core/ir/pipeline.h"
#include "core/ir/walk.h"

namespace tidepool::ir {
namespace {

/// Moves a callee's variables and labels into the caller's numbering.
struct Renumbering {
    std::uint32_t firstVariable;
    std::uint32_t firstLabel;

    VariableId operator()(VariableId id) const
    {
        return id == stateVariable ? id : VariableId{firstVariable + static_cast<std::uint32_t>(id)};
    }
    Label operator()(Label label) const { return Label{firstLabel + static_cast<std::uint32_t>(label)}; }
};

Block adoptBody(const Function& callee, Renumbering renumber, SourceRange callRange)
{
    const auto blameCaller = [&](SourceRange& range) { range = range.isSomewhere() ? range : callRange; };
    Block body = callee.body;
    forEachPlace(body, [&](Place& place, Use) { place.variable = renumber(place.variable); });
    forEachInstruction(body, [&](Instruction& instruction) {
        if (auto* scope = std::get_if<Scope>(&instruction)) {
            scope->label = renumber(scope->label);
            for (VariableId& owned : scope->owned)
                owned = renumber(owned);
        } else if (auto* leave = std::get_if<Leave>(&instruction)) {
            leave->label = renumber(leave->label);
        } else if (auto* call = std::get_if<Call>(&instruction)) {
            blameCaller(call->range);
        } else if (auto* loop = std::get_if<Loop>(&instruction)) {
            blameCaller(loop->range);
        }
    });
    return body;
}

void emitInlined(Builder& build, const Function& callee, const Call& call, const Block& block)
{
    Function& caller = build.function();
    const Renumbering renumber{static_cast<std::uint32_t>(caller.variables.size()), caller.labelCount};
    caller.variables.insert(caller.variables.end(), callee.variables.begin(), callee.variables.end());
    caller.labelCount += callee.labelCount;

    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        const Place parameter = caller.whole(renumber(callee.parameters[index + 1]));
        const auto& [place, byAddress] = call.arguments[index];
        if (byAddress)
            build.emit(Locate{parameter, place, *byAddress});
        else
            build.copy(parameter, place);
    }

    Block body = adoptBody(callee, renumber, call.range);
    build.rewrite(body, [&](Instruction& instruction) {
        if (std::holds_alternative<RunBlock>(instruction))
            build.emit(Scope{caller.newLabel(), block});
        else
            build.emit(std::move(instruction));
    });
    for (Instruction& instruction : body)
        build.emit(std::move(instruction));
}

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
        emitInlined(build, module[callee], *call, *call->block);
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
