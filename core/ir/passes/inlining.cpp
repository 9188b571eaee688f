#include "core/ir/passes/inlining.h"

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

/// Has the body name the argument itself, so that other passes need not follow its address.
void passByAddress(Builder& build, Block& body, Place parameter, const Argument& argument)
{
    bool needsAddress = false;
    forEachPlace(body, [&](Place& place, Use) {
        if (place.variable == parameter.variable && place.isIndirect)
            place = argument.place.part(*place.type, place.offset);
        needsAddress = needsAddress || place.variable == parameter.variable;
    });
    if (needsAddress)
        build.emit(Locate{parameter, argument.place, *argument.byAddress});
}

} // namespace

void emitInlined(Builder& build, const Function& callee, const Call& call)
{
    Function& caller = build.function();
    const Renumbering renumber{static_cast<std::uint32_t>(caller.variables.size()), caller.labelCount};
    caller.variables.insert(caller.variables.end(), callee.variables.begin(), callee.variables.end());
    caller.labelCount += callee.labelCount;

    Block body = adoptBody(callee, renumber, call.range);
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        const Place parameter = caller.whole(renumber(callee.parameters[index + 1]));
        const Argument& argument = call.arguments[index];
        if (argument.byAddress)
            passByAddress(build, body, parameter, argument);
        else
            build.copy(parameter, argument.place);
    }

    build.rewrite(body, [&](Instruction& instruction) {
        if (std::holds_alternative<RunBlock>(instruction))
            build.emit(Scope{caller.newLabel(), *call.block});
        else
            build.emit(std::move(instruction));
    });
    for (Instruction& instruction : body)
        build.emit(std::move(instruction));
    if (call.result)
        build.copyBits(*call.result, caller.whole(renumber(callee.result->variable)));
}

} // namespace tidepool::ir
