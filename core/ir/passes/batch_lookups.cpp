#include "core/ir/passes/foreign_reads.h"
#include "core/ir/passes/inlining.h"
#include "core/ir/passes/lookup_lanes.h"
#include "core/ir/passes/row_batches.h"
#include "core/ir/pipeline.h"
#include "core/ir/purity.h"
#include "core/ir/walk.h"

#include <algorithm>

// A lookup is a chain of cache misses: the handle's slot, and then a cell for each field. In the midst of a
// row's other work, few chains are under way at once. So rows go in batches, and each batch in steps:
//
//  1. Each row runs up to the lookup, and parks its handle in a lane.
//  2. One short loop finds the entities of all lanes, and another copies their fields into lanes.
//  3. Each row runs from its start again, and takes its lane in place of the lookup. This can be vectorised.
//
// Nothing that the system writes may bear on the first two steps. World matrices go the same way.

namespace tidepool::ir {
namespace {

constexpr BatchSize lookupBatch{.fewest = 8, .most = lanesPerLookupBatch};
/// Each takes another copy of the way there.
constexpr std::size_t mostBatchedLookups = 4;
/// Each takes an array on the stack.
constexpr std::size_t mostBatchedLeaves = 32;
/// Where a mask includes fewer than one row in so many, the empty lanes would cost more than the rest gain.
constexpr std::int64_t rowsPerIncluded = 4;

const Call* asMatrixCall(const Instruction& instruction)
{
    const auto* call = std::get_if<Call>(&instruction);
    const auto* symbol = call ? std::get_if<std::string>(&call->callee) : nullptr;
    return symbol && *symbol == helper::localToWorld ? call : nullptr;
}

bool isBatchSite(const Instruction& instruction)
{
    return std::holds_alternative<Lookup>(instruction) || asMatrixCall(instruction);
}

/// Null unless it calls a small function that has a lookup and no loop over a query. None of those calls
/// itself.
Function* smallCalleeWithLookup(Module& module, const Instruction& instruction)
{
    const auto* call = std::get_if<Call>(&instruction);
    const auto* id = call && call->readsWorld ? std::get_if<FunctionId>(&call->callee) : nullptr;
    if (!id || !module[*id].isSmall || module[*id].task || mayHaveLargeFrame(module[*id]))
        return nullptr;
    bool hasLookup = false;
    bool hasQuery = false;
    forEachInstruction(module[*id].body, [&](const Instruction& inner) {
        hasLookup = hasLookup || isBatchSite(inner) || smallCalleeWithLookup(module, inner);
        hasQuery = hasQuery || std::holds_alternative<QueryLoop>(inner);
    });
    return hasLookup && !hasQuery ? &module[*id] : nullptr;
}

void inlineLookups(Module& module, Builder& build, Block& body)
{
    build.rewrite(body, [&](Instruction& instruction) {
        const Function* callee = smallCalleeWithLookup(module, instruction);
        if (!callee)
            return build.emit(std::move(instruction));
        Block inlined = build.capture([&] { emitInlined(build, *callee, std::get<Call>(instruction)); });
        inlineLookups(module, build, inlined);
        build.emit(Scope{build.function().newLabel(), std::move(inlined)});
    });
}

class LookupBatcher {
public:
    LookupBatcher(Module& module, const Program& program, Builder& build, RowLoop& batch)
        : m_module(module),
          m_program(program),
          m_build(build),
          m_batch(batch),
          m_lane(build.scratch(*batch.row.type, "lane")),
          m_count(build.scratch(*batch.begin.type, "lanes")),
          m_lanes(module, program, build, m_count),
          m_singletons(writtenSingletonsOf(build.function()))
    {}

    /// Gives nothing if no lookup of the loop can be batched.
    Block steps()
    {
        inlineLookups(m_module, m_build, m_batch.body);
        giveOwnVariables(m_build, m_batch.body);
        std::size_t taken = 0;
        Block steps = m_build.capture([&] {
            m_build.emit(Compute{m_count, Operation::Subtract, {m_batch.end, m_batch.begin}});
            while (taken < mostBatchedLookups && takeOne())
                ++taken;
            m_batch.body = withLaneLoads(std::move(m_batch.body));
            m_build.emit(m_batch);
        });
        return taken > 0 ? steps : Block{};
    }

private:
    bool takeOne()
    {
        Instruction* site = nullptr;
        forEachInstruction(m_batch.body, [&](Instruction& instruction) {
            if (!site && isBatchSite(instruction))
                site = &instruction;
        });
        if (!site || !isSettled(*site))
            return false;
        const Label marker = m_build.function().newLabel();
        std::optional<Block> approach = approachTo(m_batch.body, *site, marker);
        if (!approach || !isPureWithoutLoops(m_module, *approach) || namesWrittenSingleton(*approach))
            return false;

        const auto* lookup = std::get_if<Lookup>(site);
        const Place entity = lookup ? lookup->entity : asMatrixCall(*site)->arguments.front().place;
        if (entity.isIndirect)
            return false;
        const Place handles = park(std::move(*approach), marker, entity);
        *site = Scope{marker, lookup ? fetchComponents(*lookup, handles)
                                     : fetchMatrices(asMatrixCall(*site)->arguments.back().place, handles)};
        return true;
    }

    /// Whether its answer stays the same while the system runs, and fits in lanes.
    bool isSettled(const Instruction& site) const
    {
        const code::Routine& system = *m_build.function().routine;
        const auto* lookup = std::get_if<Lookup>(&site);
        if (!lookup)
            return readsSettledHierarchy(system, m_program.transform);
        if (!lookup->value)
            return true;
        const std::vector<Leaf>& leaves = lookup->value->type->leaves;
        // Since its columns are private, it uses of other entities no field that it writes in its own.
        return !writesToOthers(system, lookup->component) && leaves.size() <= mostBatchedLeaves &&
               std::ranges::all_of(leaves, [](const Leaf& leaf) { return leaf.type->isScalar(); });
    }

    bool namesWrittenSingleton(Block& block) const
    {
        bool names = false;
        forEachPlace(block, [&](const Place& place, Use) { names |= m_singletons.contains(place.variable); });
        return names;
    }

    /// Emits step 1. A row that does not get there leaves null in its lane.
    Place park(Block approach, Label marker, Place entity)
    {
        const Place handles = m_lanes.newLanes(*entity.type);
        const Place handle = m_build.scratch(*entity.type, "handle");
        fillMarker(approach, marker, m_build.capture([&] { m_build.copyBits(handle, entity); }));
        giveOwnVariables(m_build, approach, handle.variable);
        m_build.copyBits(handles, m_build.zero(*handles.type));
        RowLoop loop = m_batch;
        loop.isMain = false;
        loop.body = withLaneLoads(m_build.capture([&] {
            m_build.copyBits(handle, m_build.zero(*handle.type));
            m_build.emit(Scope{m_build.function().newLabel(), std::move(approach)});
            m_build.copyBits(elementOf(m_build, handles, m_lane, Use::Write), handle);
        }));
        m_build.emit(std::move(loop));
        return handles;
    }

    // Each emits step 2, and gives what takes the site's place in step 3.

    Block fetchComponents(const Lookup& lookup, Place handles)
    {
        const LookupLanes::Components components = m_lanes.fetchComponents(lookup, handles);
        return m_build.capture([&] {
            m_build.emit(
                Compute{lookup.found, Operation::NotEqual, {ownLaneOf(components.found), m_build.int32(0)}});
            m_build.branch(lookup.found, [&] {
                for (std::size_t leaf = 0; leaf < components.fields.size(); ++leaf)
                    m_build.copyBits(lookup.value->leaf(leaf), ownLaneOf(components.fields[leaf]));
            });
        });
    }

    Block fetchMatrices(Place target, Place handles)
    {
        const std::vector<Place> numbers = m_lanes.fetchMatrices(*target.type, handles);
        const Place filled = ownLaneOf(numbers.back());
        return m_build.capture([&] {
            // A skipped lane gets the identity, whose last row all have. Leaves go column by column.
            constexpr std::size_t side = 4;
            for (std::size_t leaf = 0; leaf < numbers.size(); ++leaf)
                m_build.emit(Convert{target.leaf(leaf), m_build.int32(leaf / side == leaf % side ? 1 : 0)});
            m_build.branch(m_build.compute(Operation::NotEqual, {filled, m_build.zero(*filled.type)}), [&] {
                for (std::size_t leaf = 0; leaf < numbers.size(); ++leaf) {
                    if (leaf % side != side - 1)
                        m_build.copyBits(target.leaf(leaf), ownLaneOf(numbers[leaf]));
                }
            });
        });
    }

    /// It is loaded at the start of the row, since vectors do that best where there is no condition.
    Place ownLaneOf(Place lanes)
    {
        return m_laneLoads.emplace_back(m_build.scratch(*lanes.type->element), lanes).first;
    }

    Block withLaneLoads(Block body)
    {
        return m_build.capture([&] {
            m_build.emit(Compute{
                m_lane, Operation::Subtract, {m_batch.row, m_build.convert(*m_lane.type, m_batch.begin)}});
            for (const auto& [variable, lanes] : m_laneLoads)
                m_build.copyBits(variable, elementOf(m_build, lanes, m_lane, Use::Read));
            for (Instruction& instruction : body)
                m_build.emit(std::move(instruction));
        });
    }

    Module& m_module;
    const Program& m_program;
    Builder& m_build;
    RowLoop& m_batch;
    Place m_lane;
    Place m_count;
    LookupLanes m_lanes;
    std::set<VariableId> m_singletons;
    /// Each variable, with the lanes that it comes from.
    std::vector<std::pair<Place, Place>> m_laneLoads;
};

Place isWorthBatching(Builder& build, const RowLoop& rows)
{
    if (!rows.mask)
        return build.integer(*rows.matches.type, 1);
    const Place included = build.scratch(*rows.begin.type);
    build.callSupport("countRows", {byValue(*rows.mask), byValue(rows.begin), byValue(rows.end)}, included);
    return build.compute(Operation::GreaterEqual,
                         {build.compute(Operation::Multiply, {included, build.int32(rowsPerIncluded)}),
                          build.compute(Operation::Subtract, {rows.end, rows.begin})});
}

void batchLookupsOf(Module& module, const Program& program, Function& function, Instruction& instruction)
{
    Builder build(function);
    RowLoop& rows = std::get<RowLoop>(instruction);
    RowLoop batch = batchOf(build, rows);
    Block steps = LookupBatcher(module, program, build, batch).steps();
    if (steps.empty())
        return;
    Block whole = build.capture([&] {
        build.copyBits(batch.begin, rows.begin);
        build.branch(isWorthBatching(build, rows),
                     [&] { emitBatches(build, rows, batch, lookupBatch, std::move(steps)); });
        rows.begin = batch.begin;
        rows.isMain = false;
        build.emit(std::move(rows));
    });
    instruction = Scope{function.newLabel(), std::move(whole)};
}

} // namespace

void batchLookups(Module& module, const Program& program)
{
    for (Function& function : module.functions) {
        if (!isPerEntitySystem(function) || !areColumnsPrivate(function))
            continue;
        for (Instruction& instruction : std::get<Scope>(function.body.front()).body) {
            if (std::holds_alternative<RowLoop>(instruction))
                batchLookupsOf(module, program, function, instruction);
        }
    }
}

} // namespace tidepool::ir
