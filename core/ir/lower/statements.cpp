#include "core/ir/lower/statements.h"

#include "core/ir/lower/expressions.h"
#include "core/ir/lower/loops.h"

#include <utility>

namespace tidepool::ir {
namespace {

struct StatementLowering {
    Lowering& lowering;
    SourceRange range;
    /// The statement before, which may declare a loop's counter.
    const code::Stmt* previous;
    Builder& build = lowering.build;

    void operator()(const code::Block& block) const { lowerBlock(lowering, block); }
    void operator()(const code::Evaluate& evaluate) const { lowerValue(lowering, *evaluate.expression); }
    void operator()(const code::Loop& loop) const { lowerLoop(lowering, loop, range, previous); }
    void operator()(const code::ForEach& loop) const { lowerForEach(lowering, loop, range); }
    void operator()(const code::ForEachRow& loop) const { lowerQueryLoop(lowering, loop, range); }
    void operator()(const code::Sort& sort) const { lowerSort(lowering, sort, range); }
    void operator()(const code::Break&) const { build.emit(Leave{lowering.exits.onBreak}); }
    void operator()(const code::Continue&) const { build.emit(Leave{lowering.exits.onContinue}); }
    void operator()(const code::RunBlock&) const { build.emit(RunBlock{}); }
    void operator()(const code::Defer&) const {} // It wraps the statements after it: see lowerStatements.

    void operator()(const code::Declare& declare) const
    {
        const Place value = declare.value ? lowerValue(lowering, *declare.value)
                                          : build.constant(Value::defaultOf(*declare.variable->type));
        build.copy(lowering.declare(*declare.variable), value);
    }

    void operator()(const code::If& branch) const
    {
        build.branch(
            lowerCondition(lowering, *branch.condition), [&] { lowerBlock(lowering, branch.whenTrue); },
            [&] { lowerBlock(lowering, branch.whenFalse); });
    }

    void operator()(const code::Return& statement) const
    {
        if (statement.value) {
            const Place value = lowerValue(lowering, *statement.value);
            if (lowering.exits.result)
                build.copy(*lowering.exits.result, value);
        }
        build.emit(Leave{lowering.exits.onReturn});
    }

    void operator()(const code::Switch& choice) const
    {
        const Place subject = build.snapshot(lowerValue(lowering, *choice.subject));
        const Label end = build.function().newLabel();
        const Label outer = std::exchange(lowering.exits.onBreak, end);
        build.scope(end, [&] {
            const code::Block* fallback = nullptr;
            for (const auto& section : choice.sections) {
                if (section.isDefault) {
                    fallback = &section.body;
                    continue;
                }
                build.branch(matchesAny(subject, section.labels), [&] {
                    lowerBlock(lowering, section.body);
                    build.emit(Leave{end});
                });
            }
            if (fallback)
                lowerBlock(lowering, *fallback);
        });
        lowering.exits.onBreak = outer;
    }

    Place matchesAny(Place subject, const std::vector<std::int64_t>& labels) const
    {
        Place matches = build.zero(builtin::type(TypeKind::Bool));
        for (const std::int64_t label : labels) {
            const Place isEqual =
                build.compute(Operation::Equal, {subject, build.integer(*subject.type, label)});
            matches = build.compute(Operation::Or, {matches, isEqual});
        }
        return matches;
    }
};

} // namespace

void lowerBlock(Lowering& lowering, const code::Block& block)
{
    lowering.build.scope(Builder::Keeps::Variables, [&] { lowerStatements(lowering, block.statements); });
}

void lowerStatements(Lowering& lowering, std::span<const code::Stmt> statements)
{
    Builder& build = lowering.build;
    for (std::size_t index = 0; index < statements.size(); ++index) {
        const code::Stmt& statement = statements[index];
        if (const auto* defer = std::get_if<code::Defer>(&statement.node)) {
            build.scope(
                build.function().newLabel(),
                [&] { lowerStatements(lowering, statements.subspan(index + 1)); },
                [&] { lowerValue(lowering, *defer->call); });
            return;
        }
        const StatementLowering lower{lowering, statement.range,
                                      index > 0 ? &statements[index - 1] : nullptr};
        build.scope(Builder::Keeps::Temporaries, [&] { std::visit(lower, statement.node); });
    }
}

} // namespace tidepool::ir
