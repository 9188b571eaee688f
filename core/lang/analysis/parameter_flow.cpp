#include "core/lang/analysis/parameter_flow.h"

#include "core/lang/analysis/walker.h"

namespace tidepool::analysis {
namespace {

class HandoverFinder final : public code::Walker {
public:
    std::vector<ParameterFlow::Handover> found;

private:
    bool enter(const code::Expr& expression) override
    {
        if (const auto* call = std::get_if<code::Call>(&expression.node)) {
            for (const auto& [parameter, value] : call->arguments) {
                if (value->type->kind == TypeKind::Struct)
                    found.push_back({wholeVariableOf(*value), call->callee->parameters[parameter].variable,
                                     value->range});
            }
        }
        return true;
    }
};

} // namespace

ParameterFlow::ParameterFlow(const Program& program)
{
    HandoverFinder finder;
    for (const code::Function& function : program.functions)
        finder.walk(function.body.block);
    for (const code::Routine& routine : program.routines)
        finder.walk(routine.body.block);
    m_handovers = std::move(finder.found);
}

void ParameterFlow::spreadToCallers(MarkedVariables& marked) const
{
    for (bool hasGrown = !marked.empty(); hasGrown;) {
        hasGrown = false;
        for (const auto& [argument, parameter, range] : m_handovers) {
            if (argument && marked.contains(parameter))
                hasGrown |= marked.try_emplace(argument, range).second;
        }
    }
}

const code::Variable* wholeVariableOf(const code::Expr& expression)
{
    const auto* reference = std::get_if<code::VariableRef>(&expression.node);
    return reference ? reference->variable : nullptr;
}

} // namespace tidepool::analysis
