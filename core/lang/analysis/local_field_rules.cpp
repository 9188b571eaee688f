#include "core/ecs/values/local_fields.h"
#include "core/lang/analysis/parameter_flow.h"
#include "core/lang/analysis/passes.h"
#include "core/lang/analysis/problems.h"
#include "core/lang/analysis/walker.h"
#include "core/lang/program/operands.h"

#include <algorithm>
#include <unordered_set>

namespace tidepool::analysis {
namespace {

/// Finds how the code uses values whose types have local fields.
class LocalFieldUses final : public code::Walker {
public:
    explicit LocalFieldUses(const Program& program) : m_program(program)
    {
        for (const code::Function& function : program.functions) {
            for (const code::Function::Parameter& parameter : function.parameters)
                originals.insert(parameter.variable);
            walk(function.body.block);
        }
        for (const code::Routine& routine : program.routines) {
            m_routine = &routine;
            for (const code::RoutineParameter& parameter : routine.parameters)
                addOriginal(parameter.variable, parameter);
            walk(routine.body.block);
        }
    }

    /// Parameters and query bindings, which stand for the stored value itself.
    std::unordered_set<const code::Variable*> originals;
    /// Those of them through which local code sees the match.
    std::vector<const code::Variable*> windows;
    /// Each `base.field` that names a local field.
    std::vector<const code::Expr*> mentions;
    /// Variables whose other fields are written.
    MarkedVariables changed;

private:
    void addOriginal(const code::Variable* variable, const code::RoutineParameter& parameter)
    {
        if (!variable)
            return;
        originals.insert(variable);
        // Only local code can hand a function a query with `mut` in it.
        if ((!m_routine || m_routine->isLocalCode) && parameter.world == code::WorldKind::Match)
            windows.push_back(variable);
    }

    bool enter(const code::Stmt& statement) override
    {
        if (const auto* sort = std::get_if<code::Sort>(&statement.node))
            noteWrite(*sort->list);
        else if (const auto* rows = std::get_if<code::ForEachRow>(&statement.node))
            addBindings(*rows);
        return true;
    }

    void addBindings(const code::ForEachRow& rows)
    {
        const code::RoutineParameter& query = m_program.queryOf(*rows.query);
        for (std::size_t index = 0; index < query.query.size(); ++index)
            addOriginal(rows.components[index], query.query[index]);
    }

    bool enter(const code::Expr& expression) override
    {
        const auto& node = expression.node;
        if (isLocalField(expression))
            mentions.push_back(&expression);
        else if (const auto* assign = std::get_if<code::Assign>(&node))
            noteWrite(*assign->target);
        else if (const auto* call = std::get_if<code::Call>(&node))
            noteArguments(*call);
        else if (const auto* use = std::get_if<code::ComponentCall>(&node);
                 use && use->verb == code::ComponentCall::Verb::TryGet)
            noteWrite(*use->value);
        return true;
    }

    /// What a function does to a whole variable shows in its own body.
    void noteArguments(const code::Call& call)
    {
        const bool isInSight = call.callee->binding == code::Function::Binding::Body;
        for (const auto& [parameter, value] : call.arguments) {
            if (call.callee->parameters[parameter].variable->access != code::Access::Read &&
                !(isInSight && wholeVariableOf(*value)))
                noteWrite(*value);
        }
    }

    void noteWrite(const code::Expr& place)
    {
        const code::Expr* step = &place;
        while (!isLocalField(*step) && code::baseOf(*step))
            step = code::baseOf(*step);
        if (const code::Variable* root = wholeVariableOf(*step); root && hasLocalFields(*root->type))
            changed.try_emplace(root, place.range);
    }

    const Program& m_program;
    /// Null while functions are walked.
    const code::Routine* m_routine = nullptr;
};

} // namespace

void checkLocalFields(const Program& program, Diagnostics& diagnostics)
{
    const auto declaresSome = [](const auto& state) { return hasLocalFields(*state.type); };
    if (std::ranges::none_of(program.components, declaresSome) &&
        std::ranges::none_of(program.singletons, declaresSome))
        return;
    const ParameterFlow flow(program);
    LocalFieldUses uses(program);
    MarkedVariables needed;
    for (const code::Expr* mention : uses.mentions) {
        const code::Expr& base = *code::baseOf(*mention);
        if (const code::Variable* variable = wholeVariableOf(base); uses.originals.contains(variable))
            needed.try_emplace(variable, mention->range);
        else
            diagnostics.report(problems::localFieldOfCopy, mention->range, base.type->name);
    }

    flow.spreadToCallers(needed);
    for (const auto& [argument, parameter, range] : flow.handovers()) {
        if (needed.contains(parameter) && !uses.originals.contains(argument))
            diagnostics.report(problems::localFieldOfCopy, range, parameter->type->name)
                .notes.push_back({needed.at(parameter), "the function needs them here"});
    }

    flow.spreadToCallers(uses.changed);
    for (const code::Variable* window : uses.windows) {
        if (const auto write = uses.changed.find(window); write != uses.changed.end())
            diagnostics.report(problems::matchFieldWritten, write->second, window->type->name);
    }
}

} // namespace tidepool::analysis
