#include "core/ir/passes/row_batches.h"

#include "core/ir/walk.h"

#include <algorithm>
#include <map>

namespace tidepool::ir {
namespace {

/// The jump that every way through a block ends in, unless it has left before.
const Leave* lastJumpOf(Block& block)
{
    if (block.empty())
        return nullptr;
    if (auto* scope = std::get_if<Scope>(&block.back()))
        return std::ranges::count(exitsOf(scope->body), scope->label) == 0 ? lastJumpOf(scope->body)
                                                                           : nullptr;
    return std::get_if<Leave>(&block.back());
}

/// Cuts a side of a branch down to its last jump if that passes the goal, since the rest has no bearing on
/// it.
void cutDeadEnd(Block& side, const std::set<Label>& aroundGoal)
{
    const auto passesGoal = [&](Label exit) { return aroundGoal.contains(exit) || exit == functionLabel; };
    const Leave* leave = lastJumpOf(side);
    if (leave && aroundGoal.contains(leave->label) && std::ranges::all_of(exitsOf(side), passesGoal))
        side = Block{Leave{*leave}};
}

/// `around` holds the scopes that the block lies in.
std::optional<Block> copyUpTo(const Block& block, const Instruction& goal, Label marker,
                              std::set<Label> around)
{
    for (auto at = block.begin(); at != block.end(); ++at) {
        std::optional<Instruction> last;
        if (&*at == &goal) {
            last = Scope{marker};
        } else if (const auto* scope = std::get_if<Scope>(&*at)) {
            around.insert(scope->label);
            if (std::optional<Block> inner = copyUpTo(scope->body, goal, marker, around))
                last = Scope{scope->label, std::move(*inner)};
            around.erase(scope->label);
        } else if (const auto* branch = std::get_if<If>(&*at)) {
            if (std::optional<Block> inner = copyUpTo(branch->whenTrue, goal, marker, around))
                last = If{branch->condition, std::move(*inner)};
            else if ((inner = copyUpTo(branch->whenFalse, goal, marker, around)))
                last = If{branch->condition, {}, std::move(*inner)};
        }
        if (!last)
            continue;
        Block approach(block.begin(), at);
        forEachInstruction(approach, [&](Instruction& instruction) {
            if (std::holds_alternative<If>(instruction))
                forEachBlock(instruction, [&](Block& side) { cutDeadEnd(side, around); });
        });
        approach.push_back(std::move(*last));
        return approach;
    }
    return std::nullopt;
}

bool preparesState(const Instruction& instruction)
{
    return namesRow(instruction) || seedsRow(instruction);
}

} // namespace

bool isPerEntitySystem(const Function& function)
{
    const code::Routine* routine = function.routine;
    return routine && routine->kind == code::Routine::Kind::System && routine->isPerEntity;
}

bool areColumnsPrivate(const Function& system)
{
    for (std::size_t index = 0; index < system.bindings.size(); ++index) {
        if (system.bindings[index].kind == Binding::Kind::Column &&
            !system[system.parameterOfBinding(index)].isUnaliased)
            return false;
    }
    return true;
}

std::set<VariableId> writtenSingletonsOf(const Function& system)
{
    std::set<VariableId> singletons;
    for (std::size_t index = 0; index < system.bindings.size(); ++index) {
        if (system.bindings[index].kind == Binding::Kind::Value && system.bindings[index].isWritten)
            singletons.insert(system.parameterOfBinding(index));
    }
    return singletons;
}

RowLoop batchOf(Builder& build, const RowLoop& rows)
{
    RowLoop batch = rows;
    batch.begin = build.scratch(*rows.begin.type, "batchBegin");
    batch.end = build.scratch(*rows.begin.type, "batchEnd");
    return batch;
}

void emitBatches(Builder& build, const RowLoop& rows, const RowLoop& batch, BatchSize size, Block steps)
{
    const Label done = build.function().newLabel();
    Block round = build.capture([&] {
        const Place left = build.compute(Operation::Subtract, {rows.end, batch.begin});
        build.leaveUnless(build.compute(Operation::GreaterEqual, {left, build.int32(size.fewest)}), done);
        build.emit(Compute{batch.end, Operation::Add, {batch.begin, build.int32(size.most)}});
        build.branch(build.compute(Operation::Greater, {batch.end, rows.end}),
                     [&] { build.copyBits(batch.end, rows.end); });
        build.emit(Scope{build.function().newLabel(), std::move(steps)});
        build.copyBits(batch.begin, batch.end);
    });
    build.copyBits(batch.begin, rows.begin);
    build.scope(done, [&] { build.emit(Loop{std::move(round)}); });
}

RowLoop laneLoop(Builder& build, Place count)
{
    return {
        .row = build.scratch(builtin::type(TypeKind::Long), "lane"), .begin = build.int32(0), .end = count};
}

Place elementOf(Builder& build, Place array, Place index, Use use)
{
    const Type& type = *array.type->element;
    const Type& wide = builtin::type(TypeKind::Long);
    return build.locate(array.part(type, 0), use, index.type == &wide ? index : build.convert(wide, index))
        .pointee(type);
}

void giveOwnVariables(Builder& build, Block& copy, std::optional<VariableId> kept)
{
    Function& function = build.function();
    std::map<VariableId, VariableId> replacements;
    forEachPlace(copy, [&](const Place& place, Use use) {
        if (use != Use::Write || place.isIndirect || place.variable == kept ||
            replacements.contains(place.variable))
            return;
        Variable twin = function[place.variable];
        replacements[place.variable] = build.scratch(*twin.type).variable;
        function.variables.back() = std::move(twin);
    });
    forEachPlace(copy, [&](Place& place, Use) {
        if (const auto found = replacements.find(place.variable); found != replacements.end())
            place.variable = found->second;
    });
}

std::optional<Block> approachTo(const Block& body, const Instruction& goal, Label marker)
{
    std::optional<Block> approach = copyUpTo(body, goal, marker, {});
    if (!approach)
        return std::nullopt;
    // Pure code never reads that.
    std::erase_if(*approach, preparesState);
    forEachInstruction(*approach, [](Instruction& instruction) {
        forEachBlock(instruction, [](Block& inner) { std::erase_if(inner, preparesState); });
    });
    return approach;
}

void fillMarker(Block& block, Label marker, const Block& filling)
{
    forEachInstruction(block, [&](Instruction& instruction) {
        if (auto* scope = std::get_if<Scope>(&instruction); scope && scope->label == marker)
            scope->body = filling;
    });
}

bool namesRow(const Instruction& instruction)
{
    const auto* copy = std::get_if<Copy>(&instruction);
    return copy && copy->target.variable == stateVariable &&
           copy->target.offset == offsetof(ExecutionState, entity);
}

bool seedsRow(const Instruction& instruction)
{
    const auto* scope = std::get_if<Scope>(&instruction);
    return scope && scope->isSeeding;
}

} // namespace tidepool::ir
