#include "core/ir/builder.h"
#include "core/ir/passes/query_site.h"
#include "core/ir/passes/row_batches.h"
#include "core/ir/pipeline.h"

#include <algorithm>
#include <utility>

// A sum of floats over a query must be added up in order, so its loop cannot be vectorised. The loop over
// the routine's own rows can, once it is the inner one. So rows go in batches, and each batch in steps:
//
//  1. Each row runs up to the query, and parks the values that the loop shares in a lane of some arrays.
//  2. For each row of the query, all lanes run the loop's body.
//  3. Each row runs from its start again, and takes its lane in place of the loop.
//
// The first two steps only compute, so all that can be seen happens in the third, in the usual order.

namespace tidepool::ir {
namespace {

/// Long enough to hide the start of a vector loop, and short enough for the nearest cache.
constexpr std::uint32_t rowsPerBatch = 256;
/// Fewer rows than this are better off with their values in registers.
constexpr std::int64_t fewestRows = 8;

/// Writes the three steps for one query.
class Lanes {
public:
    Lanes(Builder& build, TypeTable& types, QuerySite site)
        : m_build(build),
          m_site(std::move(site)),
          m_exit(build.scratch(builtin::type(TypeKind::Int), "exit")),
          m_lane(build.scratch(builtin::type(TypeKind::Int), "lane")),
          m_count(build.scratch(builtin::type(TypeKind::Int), "lanes"))
    {
        if (!m_site.exits.empty()) {
            m_site.shared.push_back(m_exit);
            m_site.written.push_back(m_exit);
        }
        for (const Place& scalar : m_site.shared)
            m_arrays.push_back(build.scratch(types.arrayOf(*scalar.type, rowsPerBatch)));
    }

    /// The body for step 1.
    Block parking()
    {
        fillMarker(m_site.approach, m_site.marker, m_build.capture([&] {
            m_build.copyBits(m_exit, m_build.int32(0));
            store(m_site.shared, m_count);
            increment(m_count);
        }));
        return std::move(m_site.approach);
    }

    /// Makes the routine's body that of step 3.
    void resumeIn(Block& body)
    {
        fillMarker(body, m_site.marker, m_build.capture([&] {
            load(m_site.written, m_lane);
            increment(m_lane);
            for (const Label exit : m_site.exits)
                m_build.branch(m_build.compute(Operation::Equal, {m_exit, codeOf(exit)}),
                               [&] { m_build.emit(Leave{exit}); });
        }));
    }

    void clear() { m_build.copyBits(m_count, m_build.int32(0)); }
    /// Before each loop whose body takes the lanes.
    void rewind() { m_build.copyBits(m_lane, m_build.int32(0)); }

    /// Emits step 2.
    void runQuery()
    {
        RowLoop& rows = m_site.rows();
        const Label done = m_build.function().newLabel();
        const Place running = m_build.scratch(builtin::type(TypeKind::Int), "running");
        // bindColumns has made the body one scope: loads, and then the round. LLVM moves the loads out of
        // the lanes only where they are unconditional.
        Block& loads = std::get<Scope>(rows.body.front()).body;
        Instruction round = std::move(loads.back());
        Block body = rows.mask ? std::move(std::get<If>(round).whenTrue) : Block{std::move(round)};
        Block lanes = m_build.capture([&] {
            m_build.copyBits(running, m_build.int32(0));
            m_build.emit(roundForLanes(std::move(body), running));
            if (!m_site.exits.empty())
                m_build.leaveUnless(m_build.compute(Operation::NotEqual, {running, m_build.int32(0)}), done);
        });
        if (rows.mask)
            loads.back() = If{rows.matches, std::move(lanes)};
        else
            loads.back() = Scope{m_build.function().newLabel(), std::move(lanes)};
        m_build.branch(m_build.compute(Operation::NotEqual, {m_count, m_build.int32(0)}),
                       [&] { m_build.scope(done, [&] { m_build.emit(std::move(m_site.loop)); }); });
    }

private:
    RowLoop roundForLanes(Block round, Place running)
    {
        RowLoop loop = laneLoop(m_build, m_count);
        loop.isMain = true;
        loop.body = m_build.capture([&] {
            load(m_site.shared, loop.row);
            if (m_site.exits.empty())
                m_build.emit(Scope{m_build.function().newLabel(), std::move(round)});
            else
                runUnlessLeft(std::move(round), running);
            store(m_site.written, loop.row);
        });
        return loop;
    }

    /// A lane that has left the loop goes through the motions, and keeps its values.
    void runUnlessLeft(Block round, Place running)
    {
        const Place hasLeft = m_build.compute(Operation::NotEqual, {m_exit, m_build.int32(0)});
        std::vector<Place> before;
        for (const Place& scalar : m_site.written)
            before.push_back(m_build.snapshot(scalar));

        const Label end = m_build.function().newLabel();
        m_build.rewrite(round, [&](Instruction& instruction) {
            if (auto* leave = std::get_if<Leave>(&instruction);
                leave && std::ranges::count(m_site.exits, leave->label))
                m_build.copyBits(m_exit, codeOf(std::exchange(leave->label, end)));
            m_build.emit(std::move(instruction));
        });
        m_build.emit(Scope{end, std::move(round)});

        m_build.branch(hasLeft, [&] {
            for (std::size_t index = 0; index < before.size(); ++index)
                m_build.copyBits(m_site.written[index], before[index]);
        });
        const Place goesOn = m_build.compute(Operation::Equal, {m_exit, m_build.int32(0)});
        m_build.emit(Compute{running, Operation::Or, {running, m_build.convert(*running.type, goesOn)}});
    }

    Place codeOf(Label exit) { return m_build.int32(static_cast<std::int64_t>(exit) + 1); }
    void increment(Place counter)
    {
        m_build.emit(Compute{counter, Operation::Add, {counter, m_build.int32(1)}});
    }

    Place cellOf(const Place& scalar, Place lane, Use use)
    {
        const auto shared = std::ranges::find_if(m_site.shared, [&](const Place& each) {
            return each.variable == scalar.variable && each.offset == scalar.offset;
        });
        return elementOf(m_build, m_arrays[shared - m_site.shared.begin()], lane, use);
    }

    void load(const std::vector<Place>& scalars, Place lane)
    {
        for (const Place& scalar : scalars)
            m_build.copyBits(scalar, cellOf(scalar, lane, Use::Read));
    }

    void store(const std::vector<Place>& scalars, Place lane)
    {
        for (const Place& scalar : scalars)
            m_build.copyBits(cellOf(scalar, lane, Use::Write), scalar);
    }

    Builder& m_build;
    QuerySite m_site;
    /// 0 while a lane is in the loop, and then the code of its way out.
    Place m_exit;
    Place m_lane;
    Place m_count;
    /// One for each shared scalar.
    std::vector<Place> m_arrays;
};

/// Whether the routine writes only columns of its own row that it reaches in no other way.
bool areRowsIndependent(const Function& function)
{
    const auto writesChunks = [](const Binding& binding) {
        return std::ranges::any_of(binding.chunkBindings, &Binding::isWritten);
    };
    return areColumnsPrivate(function) && writtenSingletonsOf(function).empty() &&
           std::ranges::none_of(function.bindings, writesChunks) && function.routine->worldWrites.empty();
}

/// Gives nothing if no query of the loop can be interchanged.
Block stepsOfBatch(Module& module, Builder& build, RowLoop batch)
{
    std::deque<Lanes> queries;
    const auto emitRows = [&](Block body, std::size_t queriesTaken) {
        for (std::size_t index = 0; index < queriesTaken; ++index)
            queries[index].rewind();
        RowLoop loop = batch;
        loop.body = std::move(body);
        build.emit(std::move(loop));
    };
    return build.capture([&] {
        while (std::optional<QuerySite> site = takeQuerySite(module, build.function(), batch.body)) {
            Lanes& lanes = queries.emplace_back(build, *module.types, std::move(*site));
            lanes.clear();
            emitRows(lanes.parking(), queries.size() - 1);
            lanes.runQuery();
            lanes.resumeIn(batch.body);
        }
        if (!queries.empty())
            emitRows(batch.body, queries.size());
    });
}

void interchange(Module& module, Function& function, Instruction& instruction)
{
    Builder build(function);
    RowLoop& rows = std::get<RowLoop>(instruction);
    RowLoop batch = batchOf(build, rows);
    batch.isMain = false;
    Block steps = stepsOfBatch(module, build, batch);
    if (steps.empty())
        return;

    Block whole = build.capture([&] {
        emitBatches(build, rows, batch, {fewestRows, rowsPerBatch}, std::move(steps));
        rows.begin = batch.begin;
        rows.isMain = false;
        build.emit(std::move(rows));
    });
    instruction = Scope{function.newLabel(), std::move(whole)};
}

} // namespace

void interchangeQueries(Module& module)
{
    for (Function& function : module.functions) {
        if (!isPerEntitySystem(function) || !areRowsIndependent(function))
            continue;
        for (Instruction& instruction : std::get<Scope>(function.body.front()).body) {
            if (std::holds_alternative<RowLoop>(instruction))
                interchange(module, function, instruction);
        }
    }
}

} // namespace tidepool::ir
