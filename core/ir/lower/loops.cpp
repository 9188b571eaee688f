#include "core/ir/lower/loops.h"

#include "core/ir/lower/calls.h"
#include "core/ir/lower/edge_reads.h"
#include "core/ir/lower/expressions.h"
#include "core/ir/lower/grids.h"
#include "core/ir/lower/paths.h"
#include "core/ir/lower/round_limit.h"
#include "core/ir/lower/statements.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <utility>

namespace tidepool::ir {
namespace {

/// Emits a loop's body, with `break` going to `end` and `continue` to just after the body.
void lowerRound(Lowering& lowering, const code::Block& body, Label end)
{
    const Exits outer = lowering.exits;
    const Label next = lowering.build.function().newLabel();
    lowering.exits.onBreak = end;
    lowering.exits.onContinue = next;
    lowering.build.scope(next, [&] { lowerStatements(lowering, body.statements); });
    lowering.exits = outer;
}

bool writesTo(Block& block, VariableId variable)
{
    bool writes = false;
    forEachPlace(block, [&](const Place& place, Use use) {
        writes = writes || (use == Use::Write && place.variable == variable);
    });
    return writes;
}

/// Gives the step at `position` a generator that owes nothing to the steps before it.
void seedParallelStep(Builder& build, Place generator, Place seed, Place position)
{
    for (std::size_t axis = 0; axis < position.type->leaves.size(); ++axis)
        seed = scramble(
            build, build.compute(Operation::Add, {seed, build.convert(*seed.type, position.leaf(axis))}));
    build.copy(generator, seed);
}

/// Emits a foreach. `advance` sets the loop's variables for one round, or leaves by the label.
void emitWalk(Lowering& lowering, const code::ForEach& loop, SourceRange range,
              const std::function<void(Label)>& advance)
{
    Builder& build = lowering.build;
    Loop lowered{.range = lowering.blamed(range)};
    if (loop.source->type->kind == TypeKind::Array)
        lowered.roundLimit = loop.source->type->length;

    const Place generator =
        Builder::stateField(builtin::type(TypeKind::Long), offsetof(ExecutionState, random));
    std::optional<Place> seed;
    if (loop.isParallel && build.function().routine->effects.has(Effect::Rolls))
        seed = scramble(build, build.compute(Operation::Add, {generator, build.integer(*generator.type, 1)}));

    const Label end = build.function().newLabel();
    lowered.body = build.capture([&] {
        build.scope(Builder::Keeps::Variables, [&] {
            advance(end);
            if (seed)
                seedParallelStep(build, generator, *seed, lowering.places.at(loop.item));
            lowerRound(lowering, loop.body, end);
        });
    });
    build.scope(end, [&] { build.emit(std::move(lowered)); });
    if (seed)
        build.copy(generator, *seed);
}

Place makeCounter(Lowering& lowering, TypeKind kind)
{
    const Place counter = lowering.scratch(kind);
    lowering.build.copy(counter, lowering.build.zero(*counter.type));
    return counter;
}

void walkByIndex(Lowering& lowering, const code::ForEach& loop, const Path& source, SourceRange range)
{
    Builder& build = lowering.build;
    const Place index = makeCounter(lowering, TypeKind::Int);
    const Place byteOffset = makeCounter(lowering, TypeKind::Int);
    emitWalk(lowering, loop, range, [&](Label end) {
        const Place container = readPath(lowering, source);
        build.leaveUnless(build.compute(Operation::Less, {index, countOf(lowering, container)}), end);
        const Place item = lowering.declare(*loop.item);
        if (loop.isParallel)
            build.copy(item, index);
        else if (container.type->kind == TypeKind::Text)
            build.callSupport(helper::textNext, {byAddress(container), byAddress(byteOffset, Use::Write)},
                              item);
        else
            build.copy(item, elementAt(lowering, container, index, Use::Read));
        build.emit(Compute{index, Operation::Add, {index, build.int32(1)}});
    });
}

void walkByCursor(Lowering& lowering, const code::ForEach& loop, const Path& source, SourceRange range)
{
    Builder& build = lowering.build;
    const Place cursor = makeCounter(lowering, TypeKind::Long);
    emitWalk(lowering, loop, range, [&](Label end) {
        const Place container = readPath(lowering, source);
        const Place found = lowering.scratch(TypeKind::Bool);
        build.callSupport(helper::nextEntry,
                          {byValue(build.description(*container.type)), byAddress(container),
                           byAddress(cursor, Use::Write), byAddress(lowering.declare(*loop.item), Use::Write),
                           loop.mapped ? byAddress(lowering.declare(*loop.mapped), Use::Write)
                                       : byValue(build.zero(addressType()))},
                          found);
        build.leaveUnless(found, end);
    });
}

void walkGrid(Lowering& lowering, const code::ForEach& loop, const Path& source, SourceRange range)
{
    Builder& build = lowering.build;
    const Type& type = *loop.source->type;
    const Place cursor = makeCounter(lowering, TypeKind::Long);
    const Place position = positionBeforeGrid(build, type);
    emitWalk(lowering, loop, range, [&](Label end) {
        const Place grid = readPath(lowering, source);
        const Place found = lowering.scratch(TypeKind::Bool);
        advanceThroughGrid(build, found, grid, position, [&] {
            const Place next = build.snapshot(position);
            build.callSupport(helper::nextEntry,
                              {byValue(build.description(type)), byAddress(grid),
                               byAddress(cursor, Use::Write), byAddress(next, Use::Write),
                               byValue(build.zero(addressType()))},
                              found);
            build.copy(position, next);
        });
        build.leaveUnless(found, end);
        build.copy(lowering.declare(*loop.item), position);
    });
}

/// Emits one comparison of a sort, or leaves by `end` when there are no more.
void lowerComparison(Lowering& lowering, const code::Sort& sort, const Path& list, Place sorter, Label end)
{
    Builder& build = lowering.build;
    const Place first = lowering.scratch(TypeKind::Int);
    const Place second = lowering.scratch(TypeKind::Int);
    const Place answer = lowering.scratch(TypeKind::Bool);
    build.callSupport("askSort",
                      {byValue(sorter), byAddress(first, Use::Write), byAddress(second, Use::Write)}, answer);
    build.leaveUnless(answer, end);

    // The block cannot write outside itself, so it may borrow the elements.
    const Place elements = readPath(lowering, list);
    lowering.places.insert_or_assign(sort.first, elementAt(lowering, elements, first, Use::Read));
    lowering.places.insert_or_assign(sort.second, elementAt(lowering, elements, second, Use::Read));

    const Label answered = build.function().newLabel();
    const Exits outer = std::exchange(lowering.exits, Exits{.onReturn = answered, .result = answer});
    build.scope(answered, [&] { lowerStatements(lowering, sort.comesFirst.statements); });
    lowering.exits = outer;
    build.callSupport("answerSort", {byValue(sorter), byValue(answer)});
}

} // namespace

void lowerLoop(Lowering& lowering, const code::Loop& loop, SourceRange range, const code::Stmt* previous)
{
    Builder& build = lowering.build;
    const Label end = build.function().newLabel();
    const std::optional<RoundLimit> limit = findRoundLimit(loop, previous);
    Loop lowered{.range = lowering.blamed(range), .isOpenEnded = !loop.step || !loop.condition};
    lowered.body = build.capture([&] {
        if (loop.condition)
            build.leaveUnless(lowerCondition(lowering, *loop.condition), end);
        lowerRound(lowering, loop.body, end);
    });
    if (limit && !writesTo(lowered.body, lowering.places.at(limit->counter).variable))
        lowered.roundLimit = limit->rounds;

    if (loop.step) {
        Block step = build.capture(
            [&] { build.scope(Builder::Keeps::Temporaries, [&] { lowerValue(lowering, *loop.step); }); });
        std::ranges::move(step, std::back_inserter(lowered.body));
    }
    build.scope(end, [&] { build.emit(std::move(lowered)); });
}

void lowerForEach(Lowering& lowering, const code::ForEach& loop, SourceRange range)
{
    const auto* call = std::get_if<code::ComponentCall>(&loop.source->node);
    if (call && call->verb == code::ComponentCall::Verb::WalkUp) {
        const UpwardWalk walk(lowering, *call, loop.source->range);
        emitWalk(lowering, loop, range, [&](Label end) { walk.advance(*loop.item, end); });
        return;
    }

    // Arrays and text are walked as they were on entry. The rest are looked up again each round.
    const TypeKind kind = loop.source->type->kind;
    if (kind == TypeKind::Array || kind == TypeKind::Text)
        walkByIndex(lowering, loop, {lowering.build.snapshot(lowerValue(lowering, *loop.source))}, range);
    else if (kind == TypeKind::List)
        walkByIndex(lowering, loop, preparePath(lowering, *loop.source), range);
    else if (kind == TypeKind::Grid)
        walkGrid(lowering, loop, preparePath(lowering, *loop.source), range);
    else
        walkByCursor(lowering, loop, preparePath(lowering, *loop.source), range);
}

void lowerQueryLoop(Lowering& lowering, const code::ForEachRow& loop, SourceRange range)
{
    Builder& build = lowering.build;
    QueryLoop chunks{.query = &lowering.program.queryOf(*loop.query),
                     .rows = lowering.places.at(loop.query),
                     .rowCount = lowering.scratch(TypeKind::Int),
                     .range = range};

    RowLoop rows = makeRowLoop(lowering, build.int32(0), chunks.rowCount, *loop.entity->type);
    lowering.places.insert_or_assign(loop.entity, build.function().whole(rows.entity));
    for (std::size_t index = 0; index < loop.components.size(); ++index) {
        if (loop.components[index])
            addRowComponent(lowering, rows, *loop.components[index], index);
    }

    const Label end = build.function().newLabel();
    rows.body = build.capture([&] { lowerRound(lowering, loop.body, end); });
    chunks.body.emplace_back(std::move(rows));
    build.scope(end, [&] { build.emit(std::move(chunks)); });
}

void lowerSort(Lowering& lowering, const code::Sort& sort, SourceRange range)
{
    Builder& build = lowering.build;
    const Path list = preparePath(lowering, *sort.list);
    const Place sorter = build.scratch(addressType(), "sorter");
    build.callSupport("beginSort", {byValue(countOf(lowering, readPath(lowering, list)))}, sorter);

    const auto sortList = [&] {
        const Label end = build.function().newLabel();
        Block comparison = build.capture([&] { lowerComparison(lowering, sort, list, sorter, end); });
        build.scope(end, [&] { build.emit(Loop{std::move(comparison), lowering.blamed(range)}); });

        const Place order = build.scratch(addressType());
        build.callSupport("sortedOrder", {byValue(sorter)}, order);
        build.callSupport(helper::reorderList,
                          {byValue(build.description(*sort.list->type)),
                           byAddress(claimPath(lowering, list), Use::Write), byValue(order)});
    };
    build.scope(build.function().newLabel(), sortList,
                [&] { build.callSupport("endSort", {byValue(sorter)}); });
}

RowLoop makeRowLoop(Lowering& lowering, Place begin, Place end, const Type& entityType)
{
    Builder& build = lowering.build;
    return {.row = build.scratch(builtin::type(TypeKind::Long), "row"),
            .begin = begin,
            .end = end,
            .entity = build.scratch(entityType, "entity").variable,
            .matches = build.scratch(builtin::type(TypeKind::Bool), "matches")};
}

void addRowComponent(Lowering& lowering, RowLoop& loop, const code::Variable& variable, std::size_t parameter)
{
    const Place place = lowering.build.scratch(*variable.type, variable.name);
    lowering.places.insert_or_assign(&variable, place);
    loop.components.push_back({place.variable, static_cast<std::uint32_t>(parameter)});
}

} // namespace tidepool::ir
