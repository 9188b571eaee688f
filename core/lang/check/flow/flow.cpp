#include "core/lang/check/flow/flow.h"

#include "core/base/overloaded.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/flow/tracked_variables.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/flow_problems.h"
#include "core/lang/program/operands.h"

namespace tidepool::checker {
namespace {

class FlowWalker {
public:
    explicit FlowWalker(Body& body) : m_body(body), m_variables(body) {}

    void walkBody(const code::Block& block, const syntax::Name& name)
    {
        if (m_body.function) {
            for (const code::Function::Parameter& parameter : m_body.function->function->parameters) {
                if (parameter.variable->access == code::Access::Out) {
                    m_outs.push_back(parameter.variable);
                    m_variables.begin(*parameter.variable, m_state);
                }
            }
        }
        walk(block);
        if (m_body.result == &builtin::nothing())
            leave(name.range);
        else if (m_state.isReachable() && !isInvalid(*m_body.result))
            m_body.context.report(problem::missingReturn, name.range, fmt::format("'{}'", name.text),
                                  m_body.result->name);
    }

private:
    struct Branches {
        AssignmentState whenTrue;
        AssignmentState whenFalse;
    };

    void walk(const code::Block& block)
    {
        const std::size_t slotCount = m_variables.slotCount();
        for (const code::Stmt& statement : block.statements)
            walk(statement);
        m_variables.endScope(slotCount, m_state);
    }

    void walk(const code::Stmt& statement)
    {
        std::visit(
            Overloaded{
                [&](const code::Block& block) { walk(block); },
                [&](const code::Declare& node) {
                    node.value ? walk(*node.value) : m_variables.begin(*node.variable, m_state);
                },
                [&](const code::Evaluate& node) { walk(*node.expression); },
                [&](const code::If& node) { walkIf(node); },
                [&](const code::Loop& node) { walkLoop(node.condition.get(), node.body, node.step.get()); },
                [&](const code::ForEach& node) {
                    walk(*node.source);
                    walkEach(node.body);
                },
                [&](const code::ForEachRow& node) { walkEach(node.body); },
                [&](const code::Switch& node) { walkSwitch(node); },
                [&](const code::Sort& node) { walkSort(node, statement.range); },
                [&](const code::Break&) { jumpTo(*m_afterBreak); },
                [&](const code::Continue&) { jumpTo(*m_afterContinue); },
                [&](const code::Return& node) {
                    if (node.value)
                        walk(*node.value);
                    if (node.value && isWrappedError(*node.value))
                        m_state = AssignmentState::unreachable();
                    else
                        leave(statement.range);
                },
                [](const code::RunBlock&) {},
                [&](const code::Defer& node) { walk(*node.call); },
            },
            statement.node);
    }

    void jumpTo(AssignmentState& target)
    {
        target.join(std::exchange(m_state, AssignmentState::unreachable()));
    }

    void leave(SourceRange range)
    {
        for (const code::Variable* out : m_outs) {
            if (!m_variables.isAssigned(*out, m_state))
                m_body.context.report(problem::outUnassigned, range, out->name);
        }
        m_state = AssignmentState::unreachable();
    }

    void walkIf(const code::If& node)
    {
        auto [whenTrue, whenFalse] = walkCondition(*node.condition);
        m_state = std::move(whenTrue);
        walk(node.whenTrue);
        std::swap(m_state, whenFalse);
        walk(node.whenFalse);
        m_state.join(whenFalse);
    }

    /// The body runs from the current state, and `after` is joined by its `break`s.
    void walkRounds(const code::Block& block, const code::Expr* step, AssignmentState after)
    {
        AssignmentState continued = AssignmentState::unreachable();
        const ScopedValue afterBreak(m_afterBreak, &after);
        const ScopedValue afterContinue(m_afterContinue, &continued);
        const ScopedValue depth(m_variables.loopDepth, m_variables.loopDepth + 1);
        walk(block);
        m_state.join(continued);
        if (step)
            walk(*step);
        m_state = std::move(after);
    }

    void walkLoop(const code::Expr* condition, const code::Block& block, const code::Expr* step)
    {
        Branches branches =
            condition ? walkCondition(*condition) : Branches{m_state, AssignmentState::unreachable()};
        m_state = std::move(branches.whenTrue);
        walkRounds(block, step, std::move(branches.whenFalse));
    }

    void walkEach(const code::Block& block) { walkRounds(block, nullptr, m_state); }

    void walkSwitch(const code::Switch& node)
    {
        walk(*node.subject);
        const AssignmentState before = m_state;
        AssignmentState after = AssignmentState::unreachable();
        const ScopedValue afterBreak(m_afterBreak, &after);
        bool hasDefault = false;
        for (const code::Switch::Section& section : node.sections) {
            hasDefault |= section.isDefault;
            m_state = before;
            walk(section.body);
            if (m_state.isReachable())
                m_body.context.report(problem::fallsThrough, m_body.sectionLabels[&section]);
        }
        if (!hasDefault)
            after.join(before);
        m_state = std::move(after);
    }

    /// Code that may run any number of times, so that nothing it assigns counts afterwards.
    /// Gives whether its end can be reached.
    bool walkCallback(const code::Block& block)
    {
        const AssignmentState before = m_state;
        const ScopedValue depth(m_variables.loopDepth, m_variables.loopDepth + 1);
        walk(block);
        return std::exchange(m_state, before).isReachable();
    }

    void walkSort(const code::Sort& node, SourceRange range)
    {
        walk(*node.list);
        m_variables.write(*node.list, m_state);
        const ScopedValue outs(m_outs, {});
        if (walkCallback(node.comesFirst))
            m_body.context.report(problem::missingReturn, range, "the block of Sort", "bool");
    }

    /// What is known when a bool is true, and when it is false.
    Branches walkCondition(const code::Expr& condition)
    {
        if (const Value* constant = constantOf(condition)) {
            Branches branches{m_state, AssignmentState::unreachable()};
            if (!constant->view().as<bool>())
                std::swap(branches.whenTrue, branches.whenFalse);
            return branches;
        }
        if (const auto* choice = std::get_if<code::Conditional>(&condition.node))
            return walkChoice(*choice);
        const auto* operation = std::get_if<code::Operate>(&condition.node);
        if (operation && operation->operation == Operation::Not) {
            auto [whenTrue, whenFalse] = walkCondition(*operation->operands.front());
            return {std::move(whenFalse), std::move(whenTrue)};
        }
        walk(condition);
        return {m_state, m_state};
    }

    Branches walkChoice(const code::Conditional& choice)
    {
        const auto walkSide = [&](const code::Expr& side, AssignmentState state) {
            m_state = std::move(state);
            if (side.type->kind == TypeKind::Bool)
                return walkCondition(side);
            walk(side);
            return Branches{m_state, m_state};
        };
        auto [whenTrue, whenFalse] = walkCondition(*choice.condition);
        Branches result = walkSide(*choice.whenTrue, std::move(whenTrue));
        const Branches other = walkSide(*choice.whenFalse, std::move(whenFalse));
        result.whenTrue.join(other.whenTrue);
        result.whenFalse.join(other.whenFalse);
        return result;
    }

    void walk(const code::Expr& expression)
    {
        const ExprNode& node = expression.node;
        if (isInvalid(expression)) {
            m_state.assumeAllAssigned();
        } else if (baseOf(expression) || std::holds_alternative<code::VariableRef>(node)) {
            walkPath(expression);
            m_variables.read(expression, m_state);
        } else if (const auto* choice = std::get_if<code::Conditional>(&node)) {
            Branches branches = walkChoice(*choice);
            m_state = std::move(branches.whenTrue);
            m_state.join(branches.whenFalse);
        } else if (const auto* assignment = std::get_if<code::Assign>(&node)) {
            walkPath(*assignment->target);
            const ScopedValue target(m_assignmentTarget, assignment->target.get());
            walk(*assignment->value);
            m_variables.write(*assignment->target, m_state);
        } else if (std::holds_alternative<code::TargetValue>(node)) {
            m_variables.read(*m_assignmentTarget, m_state);
        } else if (const auto* call = std::get_if<code::Call>(&node)) {
            walkCall(*call);
        } else if (const auto* lookup = std::get_if<code::ComponentCall>(&node);
                   lookup && lookup->verb == code::ComponentCall::Verb::TryGet) {
            walk(*lookup->entity);
            walkPath(*lookup->value);
            m_variables.write(*lookup->value, m_state);
        } else {
            if (const auto* sequence = std::get_if<code::Sequence>(&node)) {
                for (const code::Stmt& statement : sequence->statements)
                    walk(statement);
            }
            code::forEachOperand(expression, [&](const code::Expr& operand) { walk(operand); });
        }
    }

    /// Runs what leads to a place, without reading the place itself.
    void walkPath(const code::Expr& place)
    {
        if (const code::Expr* base = baseOf(place))
            walkPath(*base);
        else if (!std::holds_alternative<code::VariableRef>(place.node))
            walk(place);
        if (const auto* element = std::get_if<code::Element>(&place.node))
            walk(*element->index);
    }

    void walkCall(const code::Call& call)
    {
        const auto accessOf = [&](const code::Call::Argument& argument) {
            return call.callee->parameters[argument.parameter].variable->access;
        };
        for (const code::Call::Argument& argument : call.arguments) {
            if (accessOf(argument) == code::Access::Out)
                walkPath(*argument.value);
            else
                walk(*argument.value);
        }
        if (call.block)
            walkCallback(*call.block);
        for (const code::Call::Argument& argument : call.arguments) {
            if (accessOf(argument) != code::Access::Read)
                m_variables.write(*argument.value, m_state);
        }
    }

    Body& m_body;
    TrackedVariables m_variables;
    AssignmentState m_state;
    /// The parameters that a `return` must find assigned.
    std::vector<const code::Variable*> m_outs;
    AssignmentState* m_afterBreak = nullptr;
    AssignmentState* m_afterContinue = nullptr;
    const code::Expr* m_assignmentTarget = nullptr;
};

} // namespace

void checkFlow(Body& body, const code::Block& block, const syntax::Name& name)
{
    FlowWalker(body).walkBody(block, name);
}

} // namespace tidepool::checker
