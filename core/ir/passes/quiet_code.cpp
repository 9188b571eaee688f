#include "core/ir/passes/quiet_code.h"

#include "core/ir/passes/row_batches.h"
#include "core/ir/pipeline.h"
#include "core/ir/purity.h"
#include "core/ir/walk.h"

#include <algorithm>

namespace tidepool::ir {

/// Copies the code of one function. Each `copy` says whether the code after it can be reached.
class QuietCopier::Walk {
public:
    /// `rows` is null in a function, whose writes through its parameters its caller has judged.
    Walk(QuietCopier& copier, Builder& build, const RowLoop* rows, Place gaveUp)
        : m_copier(copier),
          m_build(build),
          m_rows(rows),
          m_gaveUp(gaveUp),
          m_end(build.function().newLabel()),
          m_singletons(writtenSingletonsOf(build.function()))
    {}

    Result run(const Block& body)
    {
        Result result;
        result.body = m_build.capture([&] { m_build.scope(m_end, [&] { result.mayFinish = copy(body); }); });
        return result;
    }

private:
    bool copy(const Block& block)
    {
        return std::ranges::all_of(block, [&](const Instruction& instruction) { return copy(instruction); });
    }

    Block copied(const Block& block, bool& goesOn)
    {
        return m_build.capture([&] { goesOn = copy(block); });
    }

    bool copy(const Instruction& original)
    {
        if (preparesState(original))
            return true;
        if (const auto* scope = std::get_if<Scope>(&original))
            return copyScope(*scope);
        if (const auto* branch = std::get_if<If>(&original))
            return copyBranch(*branch);
        if (const auto* loop = std::get_if<Loop>(&original))
            return copyLoop(*loop);

        Block one{original};
        if (!keepsToItself(one.front()))
            return giveUp();
        if (const auto* leave = std::get_if<Leave>(&original))
            m_left.insert(leave->label);
        if (auto* call = std::get_if<Call>(&one.front()))
            return copyCall(std::move(*call));
        if (std::holds_alternative<Probe>(original) || std::holds_alternative<Lookup>(original) ||
            std::holds_alternative<QueryLoop>(original))
            return giveUp();
        m_build.emit(std::move(one.front()));
        return !std::holds_alternative<Leave>(original);
    }

    /// Also replaces the question whether a fault has begun, since quiet code begins none.
    bool keepsToItself(Instruction& instruction)
    {
        bool keeps = true;
        forEachOwnPlace(instruction, [&](Place& place, Use use) {
            if (place.variable == stateVariable && place.offset == offsetof(ExecutionState, fault))
                place = m_build.zero(*place.type);
            const bool writesOutside = m_rows && use == Use::Write && place.isIndirect &&
                                       !std::holds_alternative<Locate>(instruction);
            keeps =
                keeps && !writesOutside && !isChangingState(place) && !m_singletons.contains(place.variable);
        });
        return keeps;
    }

    bool copyScope(const Scope& scope)
    {
        // Giving up inside would run the exit, or skip it.
        if (!scope.exit.empty())
            return giveUp();
        bool goesOn = false;
        m_build.emit(Scope{scope.label, copied(scope.body, goesOn)});
        return m_left.erase(scope.label) > 0 || goesOn;
    }

    bool copyBranch(const If& branch)
    {
        Instruction question = If{branch.condition};
        if (!keepsToItself(question))
            return giveUp();
        bool afterTrue = false;
        bool afterFalse = false;
        m_build.emit(
            If{branch.condition, copied(branch.whenTrue, afterTrue), copied(branch.whenFalse, afterFalse)});
        // Rows that the mask excludes do not count.
        return afterTrue ||
               (afterFalse && !(m_rows && branch.condition.variable == m_rows->matches.variable));
    }

    bool copyLoop(const Loop& loop)
    {
        if (!loop.roundLimit)
            return giveUp();
        bool goesOn = false;
        m_build.emit(Loop{copied(loop.body, goesOn), loop.range, loop.roundLimit});
        return false;
    }

    bool copyCall(Call call)
    {
        const auto* id = std::get_if<FunctionId>(&call.callee);
        if (!id)
            return giveUp();
        Block bare{Call{.callee = *id, .mayFault = call.mayFault}};
        if (isPure(m_copier.m_module, bare)) {
            m_build.emit(std::move(call));
            return true;
        }
        const std::optional<FunctionId> quiet = m_copier.quietCopyOf(*id);
        if (!quiet)
            return giveUp();
        call.callee = *quiet;
        call.arguments.push_back(byAddress(m_gaveUp, Use::Write));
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
    Label m_end;
    std::set<VariableId> m_singletons;
    /// The open scopes that reachable code leaves.
    std::set<Label> m_left;
};

QuietCopier::Result QuietCopier::copyRow(Builder& build, const RowLoop& rows, const Block& body, Place gaveUp)
{
    return Walk(*this, build, &rows, gaveUp).run(body);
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
    const Place address = build.scratch(addressType(), "gaveUp");
    quiet.parameters.push_back(address.variable);
    Result result = Walk(*this, build, nullptr, address.pointee(builtin::type(TypeKind::Byte)))
                        .run(m_module[original].body);
    if (!result.mayFinish)
        return std::nullopt;
    quiet.body = std::move(result.body);
    m_module.functions.push_back(std::move(quiet));
    return known->second = static_cast<FunctionId>(m_module.functions.size() - 1);
}

} // namespace tidepool::ir
