#include "core/ir/passes/flatness.h"
#include "core/ir/passes/quiet_code.h"
#include "core/ir/passes/row_batches.h"
#include "core/ir/pipeline.h"
#include "core/ir/walk.h"

#include <algorithm>

// A system that now and then spawns, sends or logs has a call in its loop, which keeps every row from being
// vectorised. So rows go in batches, and each batch in two steps:
//
//  1. All rows run a quiet copy of the body. One that comes to such work is marked, and left as it was.
//  2. The marked rows run the real body from its start, in order.
//
// The first step changes only each row's own fields, and sees nothing that the second can change.

namespace tidepool::ir {
namespace {

/// The marked rows are still in the cache after so many.
constexpr std::uint32_t rowsPerQuietBatch = 2048;

/// bindColumns has ended the body with one scope, whose exit stores the fields.
Scope& scopeOfRow(RowLoop& rows)
{
    return std::get<Scope>(rows.body.back());
}

/// Takes back what the row has done to its fields.
Block undoingsOf(const Block& stores)
{
    Block undoings;
    for (const Instruction& instruction : stores) {
        const auto& store = std::get<Copy>(instruction);
        undoings.emplace_back(Copy{store.source, store.target, true});
    }
    return undoings;
}

/// Nothing if every row would give up, or the copy could not be vectorised either.
std::optional<RowLoop> quietLoopOf(Module& module, Builder& build, RowLoop batch, Place marks)
{
    const Place gaveUp = build.scratch(*marks.type->element, "gaveUp");
    giveOwnVariables(build, batch.body);
    Scope& row = scopeOfRow(batch);
    QuietCopier copier(module);
    QuietCopier::Result quiet = copier.copyRow(build, batch, row.body, gaveUp);
    if (!quiet.mayFinish || !Flatness(module).holdsFor(quiet.body)) {
        copier.discard();
        return std::nullopt;
    }
    row.body = build.capture([&] {
        build.copyBits(gaveUp, build.zero(*gaveUp.type));
        build.emit(Scope{build.function().newLabel(), std::move(quiet.body)});
        build.emit(If{gaveUp, undoingsOf(row.exit)});
        const Place lane =
            build.compute(Operation::Subtract, {batch.row, build.convert(*batch.row.type, batch.begin)});
        build.copyBits(elementOf(build, marks, lane, Use::Write), gaveUp);
    });
    return batch;
}

/// The quiet copy has not touched the cells that only the rare work needs. Asked for together, they all come
/// in about the time of one.
void prefetchMarked(Builder& build, const RowLoop& batch, Place lanes, Place count)
{
    const Function& system = build.function();
    const Place first = build.convert(*batch.row.type, batch.begin);
    for (std::size_t index = 0; index < system.bindings.size(); ++index) {
        const Binding& binding = system.bindings[index];
        const bool areEntities = binding.kind == Binding::Kind::Entities;
        if (!areEntities && binding.kind != Binding::Kind::Column)
            continue;
        const Type& cell =
            areEntities ? builtin::type(TypeKind::Entity)
                        : *system.routine->parameters[binding.parameter].type->leaves[binding.leaf].type;
        const Place cells =
            build.locate(system.whole(system.parameterOfBinding(index)).pointee(cell), Use::Read, first);
        build.callSupport("prefetchCells", {byValue(cells), byValue(build.int32(cell.size)), byAddress(lanes),
                                            byValue(count)});
        if (areEntities && system.routine->effects.has(Effect::SpawnsInMatch))
            build.callSupport(helper::prefetchScenes, {byValue(cells), byAddress(lanes), byValue(count)});
    }
}

void emitMarkedRows(Module& module, Builder& build, RowLoop batch, Place marks)
{
    const Type& int32 = *batch.begin.type;
    const Place lanes = build.scratch(module.types->arrayOf(int32, rowsPerQuietBatch + 1));
    const Place count = build.scratch(int32, "marked");
    const Place rowCount = build.compute(Operation::Subtract, {batch.end, batch.begin});
    build.callSupport("listMarked", {byAddress(marks), byValue(rowCount), byAddress(lanes, Use::Write)},
                      count);

    build.branch(build.compute(Operation::Greater, {count, build.int32(1)}),
                 [&] { prefetchMarked(build, batch, lanes, count); });

    RowLoop marked = laneLoop(build, count);
    marked.isForRareRows = true;
    marked.body = build.capture([&] {
        const Place lane = elementOf(build, lanes, marked.row, Use::Read);
        build.emit(Convert{batch.row, build.compute(Operation::Add, {batch.begin, lane})});
        build.copyBits(batch.matches, build.integer(*batch.matches.type, 1));
        for (Instruction& instruction : batch.body)
            build.emit(std::move(instruction));
    });
    build.emit(std::move(marked));
}

void deferRareRowsOf(Module& module, Function& function, Instruction& instruction)
{
    RowLoop& rows = std::get<RowLoop>(instruction);
    // Random numbers take so much arithmetic that they too are better left to the rows that want one.
    if (Flatness(module).holdsFor(rows.body) && !function.routine->effects.has(Effect::Rolls))
        return;
    Builder build(function);
    const RowLoop batch = batchOf(build, rows);
    const Place marks =
        build.scratch(module.types->arrayOf(builtin::type(TypeKind::Byte), rowsPerQuietBatch));
    std::optional<RowLoop> quiet = quietLoopOf(module, build, batch, marks);
    if (!quiet)
        return;

    Block steps = build.capture([&] {
        if (batch.mask)
            build.copyBits(marks, build.zero(*marks.type));
        build.emit(std::move(*quiet));
        emitMarkedRows(module, build, batch, marks);
    });
    Block whole =
        build.capture([&] { emitBatches(build, rows, batch, {1, rowsPerQuietBatch}, std::move(steps)); });
    instruction = Scope{function.newLabel(), std::move(whole)};
}

/// The loop that runs the system's whole body for most of its rows. Null once a query has been interchanged.
Instruction* findLoopOfEntities(Function& function)
{
    Instruction* found = nullptr;
    forEachInstruction(function.body, [&](Instruction& instruction) {
        const auto* rows = std::get_if<RowLoop>(&instruction);
        if (rows && rows->isMain && rows->matches.type)
            found = &instruction;
    });
    return found;
}

} // namespace

void deferRareRows(Module& module)
{
    // By index, since functions are added.
    for (std::size_t index = 0, count = module.functions.size(); index < count; ++index) {
        Function& function = module.functions[index];
        if (!isPerEntitySystem(function) || !areColumnsPrivate(function))
            continue;
        if (Instruction* loop = findLoopOfEntities(function))
            deferRareRowsOf(module, function, *loop);
    }
}

} // namespace tidepool::ir
