#include "core/ir/passes/flatness.h"
#include "core/ir/passes/quiet_code.h"
#include "core/ir/passes/row_batches.h"
#include "core/ir/pipeline.h"
#include "core/ir/walk.h"

#include <utility>

// A system that now and then spawns, sends or logs has a call in its loop, which keeps every row from being
// vectorised. One that now and then computes much would, once vectorised, do so for every row. So rows go in
// batches, and each batch in steps:
//
//  1. All rows run a quiet copy of the body. One that comes to such work is marked, and left as it was.
//  2. If that copy skips arithmetic and has marked many rows, these run one that skips only the calls.
//  3. The rows that are still marked run the real body from its start, in order.
//
// The quiet steps change only each row's own fields, and see nothing that the last can change.

namespace tidepool::ir {
namespace {

/// The marked rows are still in the cache after so many.
constexpr std::uint32_t rowsPerQuietBatch = 2048;
/// A row by itself takes about as long as so many in vectors.
constexpr std::int64_t rowsPerSingleRow = 16;
/// A light copy must be so many times as cheap as the full one, since it runs in vain where many rows go on.
constexpr std::int64_t leastSaving = 3;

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

Place markOf(Builder& build, const RowLoop& batch, Place marks, Use use)
{
    const Place lane =
        build.compute(Operation::Subtract, {batch.row, build.convert(*batch.row.type, batch.begin)});
    return elementOf(build, marks, lane, use);
}

/// Nothing if every row would give up, or the copy could not be vectorised either. Rows for which `matches`
/// is false stay as they are, and unmarked.
std::optional<RowLoop> quietLoopOf(Module& module, QuietCopier& copier, Builder& build, RowLoop batch,
                                   Place marks)
{
    const Place gaveUp = build.scratch(*marks.type->element, "gaveUp");
    giveOwnVariables(build, batch.body);
    Scope& row = scopeOfRow(batch);
    QuietCopier::Result quiet = copier.copyRow(build, batch, row.body, gaveUp);
    if (!quiet.mayFinish || !Flatness(module).holdsFor(quiet.body)) {
        copier.discard();
        return std::nullopt;
    }
    row.body = build.capture([&] {
        build.copyBits(gaveUp, build.zero(*gaveUp.type));
        build.emit(Scope{build.function().newLabel(), std::move(quiet.body)});
        build.emit(If{gaveUp, undoingsOf(row.exit)});
        build.emit(
            If{batch.matches, {}, build.capture([&] { build.copyBits(gaveUp, build.zero(*gaveUp.type)); })});
        build.copyBits(markOf(build, batch, marks, Use::Write), gaveUp);
    });
    return batch;
}

/// Has a quiet loop run for the marked rows instead.
RowLoop overMarkedRows(Builder& build, RowLoop loop, Place marks)
{
    loop.mask.reset();
    // The others keep what step 1 has stored, their flags included.
    Scope& row = scopeOfRow(loop);
    row.body.emplace_back(If{loop.matches, {}, undoingsOf(row.exit)});
    Block asking =
        build.capture([&] { build.copyBits(loop.matches, markOf(build, loop, marks, Use::Read)); });
    loop.body.insert(loop.body.begin(), asking.begin(), asking.end());
    return loop;
}

/// Emits steps 1 and 2. Once a batch `isCrowded`, later ones do not try the light copy.
void emitLightThenFull(Builder& build, const RowLoop& light, const RowLoop& full, Place marks,
                       Place isCrowded)
{
    const auto markAll = [&] {
        RowLoop loop = light;
        loop.isMain = false;
        loop.body =
            build.capture([&] { build.copyBits(markOf(build, loop, marks, Use::Write), loop.matches); });
        build.emit(std::move(loop));
    };
    build.branch(isCrowded, markAll, [&] {
        build.emit(light);
        const Place rowCount = build.compute(Operation::Subtract, {light.end, light.begin});
        const Place count = build.scratch(*rowCount.type, "marked");
        build.callSupport("countMarked", {byAddress(marks), byValue(rowCount)}, count);
        const Place worth = build.compute(Operation::Multiply, {count, build.int32(rowsPerSingleRow)});
        build.emit(Compute{isCrowded, Operation::Greater, {worth, rowCount}});
    });
    build.branch(isCrowded, [&] { build.emit(overMarkedRows(build, full, marks)); });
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
    marked.body = build.capture([&] {
        const Place lane = elementOf(build, lanes, marked.row, Use::Read);
        build.emit(Convert{batch.row, build.compute(Operation::Add, {batch.begin, lane})});
        // No excluded row is ever marked.
        build.copyBits(batch.matches, build.integer(*batch.matches.type, 1));
        for (Instruction& instruction : batch.body)
            build.emit(std::move(instruction));
    });
    build.emit(std::move(marked));
}

struct QuietLoops {
    std::optional<RowLoop> light;
    std::optional<RowLoop> full;
};

/// Gives only those that are of use.
QuietLoops quietLoopsOf(Module& module, Builder& build, RowLoop batch, Place marks)
{
    const bool isFlat = Flatness(module).holdsFor(batch.body);
    // Vectors can keep a total in a singleton, which a quiet copy leaves to single rows.
    if (isFlat && !writtenSingletonsOf(build.function()).empty())
        return {};

    QuietLoops loops;
    QuietCopier fullCopier(module, QuietCopier::Effort::Full);
    loops.full = quietLoopOf(module, fullCopier, build, batch, marks);
    for (const auto effort : {QuietCopier::Effort::Least, QuietCopier::Effort::Light}) {
        QuietCopier copier(module, effort);
        loops.light = quietLoopOf(module, copier, build, batch, marks);
        VectorCost cost(module);
        if (loops.light &&
            (!loops.full || cost.of(loops.light->body) * leastSaving <= cost.of(loops.full->body)))
            return loops;
        copier.discard();
    }
    loops.light.reset();
    // Under a mask, the store to the state's generator would keep the loop scalar.
    const bool rollsUnderMask = batch.mask && build.function().routine->effects.has(Effect::Rolls);
    if (isFlat && !rollsUnderMask) {
        fullCopier.discard();
        loops.full.reset();
    }
    return loops;
}

void deferRareRowsOf(Module& module, Function& function, Instruction& instruction)
{
    RowLoop& rows = std::get<RowLoop>(instruction);
    Builder build(function);
    const RowLoop batch = batchOf(build, rows);
    const Place marks =
        build.scratch(module.types->arrayOf(builtin::type(TypeKind::Byte), rowsPerQuietBatch));
    const QuietLoops loops = quietLoopsOf(module, build, batch, marks);
    const std::optional<RowLoop>& first = loops.light ? loops.light : loops.full;
    if (!first)
        return;

    const Place isCrowded = build.scratch(builtin::type(TypeKind::Bool), "isCrowded");
    Block steps = build.capture([&] {
        if (batch.mask)
            build.copyBits(marks, build.zero(*marks.type));
        else
            build.copyBits(batch.matches, build.integer(*batch.matches.type, 1));
        if (loops.light && loops.full)
            emitLightThenFull(build, *loops.light, *loops.full, marks, isCrowded);
        else
            build.emit(*first);
        emitMarkedRows(module, build, batch, marks);
    });
    Block whole = build.capture([&] {
        build.copyBits(isCrowded, build.zero(*isCrowded.type));
        emitBatches(build, rows, batch, {1, rowsPerQuietBatch}, std::move(steps));
    });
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
