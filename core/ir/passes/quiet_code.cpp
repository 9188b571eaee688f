#include "core/ir/passes/quiet_code.h"

#include "core/ir/passes/row_batches.h"
#include "core/ir/pipeline.h"
#include "core/ir/purity.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <set>

namespace tidepool::ir {
namespace {

/// In the units of VectorCost. For less, setting rows aside takes as long as it saves.
constexpr std::int64_t cheapestSkippedWork = 64;

bool isStateField(const Place& place, std::size_t offset)
{
    return place.variable == stateVariable && place.offset == offset;
}

} // namespace

/// Copies the code of one function. Each `copy` says whether the code after it can be reached.
class QuietCopier::Walk {
public:
    /// `rows` is null in a function, whose writes through its parameters its caller has judged.
    Walk(QuietCopier& copier, Builder& build, const RowLoop* rows, Place gaveUp, Place generator)
        : m_copier(copier),
          m_build(build),
          m_rows(rows),
          m_gaveUp(gaveUp),
          m_generator(generator),
          m_end(build.function().newLabel()),
          m_singletons(writtenSingletonsOf(build.function()))
    {}

    Result run(Block& body)
    {
        Result result;
        result.body = m_build.capture([&] { m_build.scope(m_end, [&] { result.mayFinish = copy(body); }); });
        return result;
    }

private:
    enum class Entered : bool { Always, Sometimes };

    bool copy(Block& block, Entered entered = Entered::Always)
    {
        for (std::span rest(block); !rest.empty(); rest = rest.subspan(1)) {
            if (entered == Entered::Sometimes && isWorthSkipping(rest))
                return giveUp();
            if (!copy(rest.front()))
                return false;
            entered = mayBeLeftBy(rest.first(1)) ? Entered::Sometimes : Entered::Always;
        }
        return true;
    }

    /// Asked once the code is copied, so that the way out after a fault does not count.
    bool mayBeLeftBy(std::span<Instruction> code) const
    {
        return std::ranges::any_of(exitsOf(code), [&](Label exit) { return m_left.contains(exit); });
    }

    bool isWorthSkipping(std::span<Instruction> code) const
    {
        return m_copier.m_effort != Effort::Full &&
               m_copier.m_cost.ofStraightPart(code) >= cheapestSkippedWork;
    }

    Block copied(Block& block, bool& goesOn, Entered entered = Entered::Always)
    {
        return m_build.capture([&] { goesOn = copy(block, entered); });
    }

    bool copy(Instruction& original)
    {
        if (namesRow(original) || (seedsRow(original) && !m_copier.m_rolls))
            return true;
        if (auto* scope = std::get_if<Scope>(&original))
            return copyScope(*scope);
        if (auto* branch = std::get_if<If>(&original))
            return copyBranch(*branch);
        if (auto* loop = std::get_if<Loop>(&original))
            return copyLoop(*loop);
        if (std::holds_alternative<Probe>(original) || std::holds_alternative<Lookup>(original) ||
            std::holds_alternative<QueryLoop>(original))
            return giveUp();

        Instruction quiet = original;
        if (!makeQuiet(quiet))
            return giveUp();
        if (const auto* leave = std::get_if<Leave>(&original))
            m_left.insert(leave->label);
        if (auto* call = std::get_if<Call>(&quiet))
            return copyCall(std::move(*call));
        m_build.emit(std::move(quiet));
        return !std::holds_alternative<Leave>(original);
    }

    /// Replaces what it asks of the state. Returns false if it still names what other rows can see or change.
    bool makeQuiet(Instruction& instruction)
    {
        bool isQuiet = true;
        forEachOwnPlace(instruction, [&](Place& place, Use use) {
            // Quiet code begins no fault.
            if (isStateField(place, offsetof(ExecutionState, fault)))
                place = m_build.zero(*place.type);
            else if (m_copier.m_rolls && isStateField(place, offsetof(ExecutionState, random)))
                place = m_generator.part(*place.type, 0);
            const bool writesOutside = m_rows && use == Use::Write && place.isIndirect &&
                                       !std::holds_alternative<Locate>(instruction);
            isQuiet = isQuiet && !writesOutside && !isChangingState(place) &&
                      !m_singletons.contains(place.variable);
        });
        return isQuiet;
    }

    bool copyScope(Scope& scope)
    {
        // Giving up inside would run the exit, or skip it.
        if (!scope.exit.empty())
            return giveUp();
        bool goesOn = false;
        m_build.emit(Scope{scope.label, copied(scope.body, goesOn)});
        return m_left.erase(scope.label) > 0 || goesOn;
    }

    bool copyBranch(If& branch)
    {
        Instruction quiet = If{branch.condition};
        if (!makeQuiet(quiet))
            return giveUp();
        // Rows that the mask excludes do not count.
        const bool isMask = m_rows && branch.condition.variable == m_rows->matches.variable;
        const Entered entered = isMask ? Entered::Always : Entered::Sometimes;
        bool afterTrue = false;
        bool afterFalse = false;
        std::get<If>(quiet).whenTrue = copied(branch.whenTrue, afterTrue, entered);
        std::get<If>(quiet).whenFalse = copied(branch.whenFalse, afterFalse, entered);
        m_build.emit(std::move(quiet));
        return afterTrue || (afterFalse && !isMask);
    }

    bool copyLoop(Loop& loop)
    {
        if (!loop.roundLimit)
            return giveUp();
        bool goesOn = false;
        const std::set<Label> leftBefore = m_left;
        Block body = copied(loop.body, goesOn);
        // Else it would seem that rows get past it by going round no times.
        if (!goesOn) {
            m_left = leftBefore;
            return giveUp();
        }
        m_build.emit(Loop{std::move(body), loop.range, loop.roundLimit});
        return false;
    }

    bool copyCall(Call call)
    {
        const auto* id = std::get_if<FunctionId>(&call.callee);
        if (!id)
            return giveUp();
        Block bare{Call{.callee = *id, .mayFault = call.mayFault}};
        const bool maySkipWork =
            m_copier.m_effort != Effort::Full && m_copier.m_cost.of(bare) >= cheapestSkippedWork;
        if (!maySkipWork && isPure(m_copier.m_module, bare)) {
            m_build.emit(std::move(call));
            return true;
        }
        const std::optional<FunctionId> quiet = m_copier.quietCopyOf(*id);
        if (!quiet)
            return giveUp();
        call.callee = *quiet;
        call.arguments.push_back(byAddress(m_gaveUp, Use::Write));
        call.arguments.push_back(byAddress(m_generator, Use::Write));
        m_build.emit(std::move(call));
        m_build.branch(m_gaveUp, [&] { m_build.emit(Leave{m_end}); });
        return true;
    }

    bool giveUp()
    {
        m_build.copyBits(m_gaveUp, m_build.integer(*m_gaveUp.type, 1));
        m_build.emit(Leave{m_end});
        return false;
    }

    QuietCopier& m_copier;
    Builder& m_build;
    const RowLoop* m_rows;
    Place m_gaveUp;
    Place m_generator;
    Label m_end;
    std::set<VariableId> m_singletons;
    /// The open scopes that reachable code leaves.
    std::set<Label> m_left;
};

QuietCopier::Result QuietCopier::copyRow(Builder& build, const RowLoop& rows, Block& body, Place gaveUp)
{
    // In local code, all rows step one generator.
    m_rolls = m_effort != Effort::Least && !build.function().routine->isLocalCode;
    return Walk(*this, build, &rows, gaveUp, build.scratch(builtin::type(TypeKind::Long), "generator"))
        .run(body);
}

void QuietCopier::discard()
{
    m_module.functions.resize(m_functionsBefore);
    m_copies.clear();
}

std::optional<FunctionId> QuietCopier::quietCopyOf(FunctionId original)
{
    // A function that calls itself finds nothing.
    const auto [known, isNew] = m_copies.try_emplace(original);
    if (!isNew || m_module[original].task || mayHaveLargeFrame(m_module[original]))
        return known->second;

    Function quiet = m_module[original];
    quiet.name += ".quiet";
    Builder build(quiet);
    const auto addParameter = [&](TypeKind kind, std::string name) {
        const Place address = build.scratch(addressType(), std::move(name));
        quiet.parameters.push_back(address.variable);
        return address.pointee(builtin::type(kind));
    };
    const Place gaveUp = addParameter(TypeKind::Byte, "gaveUp");
    const Place generator = addParameter(TypeKind::Long, "generator");
    Result result = Walk(*this, build, nullptr, gaveUp, generator).run(m_module[original].body);
    if (!result.mayFinish)
        return std::nullopt;
    quiet.body = std::move(result.body);
    m_module.functions.push_back(std::move(quiet));
    return known->second = static_cast<FunctionId>(m_module.functions.size() - 1);
}

} // namespace tidepool::ir
