#include "core/ir/builder.h"
#include "core/ir/pipeline.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <utility>

namespace tidepool::ir {
namespace {

/// About how many instructions may run between two polls of the stop flag. Code below this needs
/// no poll, which leaves short constant loops free to be unrolled and vectorised.
constexpr std::int64_t workBetweenPolls = 20'000;
/// Beyond this many instructions, LLVM decides for itself whether to inline a function.
constexpr std::int64_t smallFunctionSize = 600;
constexpr std::int64_t instructionsInALookup = 50;

struct FunctionFacts {
    enum class State : std::uint8_t { Unseen, Open, Done };

    State state = State::Unseen;
    /// Every cycle of calls has at least one function marked so.
    bool isRecursive = false;
    bool mayFault = false;
    /// What it can do without polling, callees included.
    std::int64_t work = 0;
    /// Its instructions, with those of the small functions it calls.
    std::int64_t size = 0;
};

/// Guards one function, and on the way those it calls.
class FaultGuard {
public:
    FaultGuard(Module& module, std::vector<FunctionFacts>& facts, FunctionId id)
        : m_module(module),
          m_allFacts(facts),
          m_facts(facts[static_cast<std::size_t>(id)]),
          m_build(module[id])
    {}

    void run()
    {
        Function& function = m_build.function();
        if (m_facts.state != FunctionFacts::State::Unseen || function.takesBlock)
            return;
        m_facts.state = FunctionFacts::State::Open;
        Block& body = std::get<Scope>(function.body.front()).body;
        m_facts.work = guard(body);
        // Calls that fan out can take for ever with no loop at all.
        if (m_facts.isRecursive || (m_facts.work > workBetweenPolls && !function.routine)) {
            prepend(body, [&] { pollStop(function.range); });
            m_facts.work = 1;
        }
        if (m_facts.isRecursive)
            prepend(body, [&] { checkStack(function.range); });
        m_facts.mayFault = m_facts.mayFault || mayHaveLargeFrame(function);
        function.isSmall = !m_facts.isRecursive && m_facts.size <= smallFunctionSize;
        m_facts.state = FunctionFacts::State::Done;
    }

private:
    /// Gives the work that the block does outside any poll.
    std::int64_t guard(Block& block)
    {
        std::int64_t work = 0;
        block = m_build.capture([&] {
            for (Instruction& instruction : block) {
                ++m_facts.size;
                work += 1 + emitGuarded(instruction);
            }
        });
        return work;
    }

    std::int64_t emitGuarded(Instruction& instruction)
    {
        if (auto* call = std::get_if<Call>(&instruction))
            return emitCall(*call);

        std::int64_t work = 0;
        if (auto* loop = std::get_if<Loop>(&instruction)) {
            work = guardLoop(*loop);
        } else if (std::holds_alternative<Lookup>(instruction)) {
            work = instructionsInALookup;
            m_facts.size += work;
        } else if (auto* query = std::get_if<QueryLoop>(&instruction)) {
            guard(query->body);
            prepend(query->body, [&] { pollStop(query->range); });
        } else if (auto* scope = std::get_if<Scope>(&instruction)) {
            work = guard(scope->body); // An exit runs to its end, fault or not.
        } else {
            forEachBlock(instruction, [&](Block& inner) { work += guard(inner); });
        }
        m_build.emit(std::move(instruction));
        return work;
    }

    std::int64_t guardLoop(Loop& loop)
    {
        const SourceRange outer = m_openLoop;
        if (loop.isOpenEnded && loop.range.isSomewhere())
            m_openLoop = loop.range;
        std::int64_t work = guard(loop.body);
        if (loop.roundLimit && *loop.roundLimit * work <= workBetweenPolls)
            work *= *loop.roundLimit;
        else
            prepend(loop.body, [&] { pollStop(loop.range); });
        m_openLoop = outer;
        return work;
    }

    std::int64_t emitCall(Call& call)
    {
        std::int64_t work = 0;
        if (const auto* id = std::get_if<FunctionId>(&call.callee)) {
            FaultGuard(m_module, m_allFacts, *id).run();
            FunctionFacts& callee = m_allFacts[static_cast<std::size_t>(*id)];
            callee.isRecursive = callee.isRecursive || callee.state == FunctionFacts::State::Open;
            call.mayFault = callee.mayFault || callee.isRecursive;
            work = callee.work;
            m_facts.size += m_module[*id].isSmall ? callee.size : 0;
        }
        const bool mayFault = call.mayFault;
        const SourceRange range = call.range;
        m_build.emit(std::move(call));
        if (mayFault) {
            const Place fault =
                Builder::stateField(builtin::type(TypeKind::Int), offsetof(ExecutionState, fault));
            leaveIf(m_build.compute(Operation::NotEqual, {fault, m_build.int32(0)}), Fault::None, range);
        }
        return work;
    }

    void pollStop(SourceRange range)
    {
        const Place flag = Builder::stateField(addressType(), offsetof(ExecutionState, stop));
        leaveIf(m_build.probe(Probe::Question::IsStopped, flag), Fault::Stopped, range);
    }

    void checkStack(SourceRange range)
    {
        const Place limit = Builder::stateField(addressType(), offsetof(ExecutionState, stackLimit));
        leaveIf(m_build.probe(Probe::Question::IsStackLow, limit), Fault::StackOverflow, range);
    }

    void leaveIf(Place condition, Fault fault, SourceRange range)
    {
        m_facts.mayFault = true;
        m_build.branch(condition, [&] {
            m_build.callSupport("blame", {byValue(m_build.int32(static_cast<int>(fault))),
                                          byValue(siteOf(range)), byValue(siteOf(m_openLoop))});
            m_build.emit(Leave{functionLabel});
        });
    }

    Place siteOf(SourceRange range)
    {
        if (!range.isSomewhere())
            return m_build.int32(0);
        m_module.faultSites.push_back(range);
        return m_build.int32(std::ssize(m_module.faultSites) - 1);
    }

    void prepend(Block& block, const Builder::Steps& steps)
    {
        Block front = m_build.capture(steps);
        block.insert(block.begin(), std::make_move_iterator(front.begin()),
                     std::make_move_iterator(front.end()));
    }

    Module& m_module;
    std::vector<FunctionFacts>& m_allFacts;
    FunctionFacts& m_facts;
    Builder m_build;
    /// The innermost open-ended loop around the current instruction.
    SourceRange m_openLoop;
};

} // namespace

bool mayHaveLargeFrame(const Function& function)
{
    std::uint64_t bytes = 0;
    for (const Variable& variable : function.variables)
        bytes += variable.constant.type() ? 0 : variable.type->size;
    // Later passes add variables.
    return bytes > largeFrameBytes / 4;
}

void guardAgainstFaults(Module& module)
{
    std::vector<FunctionFacts> facts(module.functions.size());
    for (std::uint32_t id = 0; id < facts.size(); ++id)
        FaultGuard(module, facts, FunctionId{id}).run();
}

} // namespace tidepool::ir
