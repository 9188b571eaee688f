#include "core/lang/check/names/locals.h"

#include "core/lang/check/names/collect.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/problems/name_problems.h"

#include <utility>

namespace tidepool::checker {

Local& Locals::declare(Context& context, code::Variable& variable, Local::Role role)
{
    Local& local = m_all[&variable];
    local = {&variable, role, variable.access != code::Access::Read, count()};
    if (variable.name.empty())
        return local;

    checkDeclaredName(context, {variable.name, variable.declaredAt});
    noteVariable(context, variable);
    Local* hidden = std::exchange(m_byName[variable.name], &local);
    if (hidden && variable.name != "_") {
        context.report(problem::shadowedLocal, variable.declaredAt, variable.name)
            .notes.push_back({hidden->variable->declaredAt, "the other one is here"});
    }
    m_inScope.push_back({&local, hidden});
    return local;
}

void Locals::endBindings(std::size_t first)
{
    for (std::size_t index = first; index < count(); ++index) {
        const auto [local, hidden] = m_inScope[index];
        if (local->role == Local::Role::Bound)
            m_byName[local->variable->name] = hidden;
    }
}

Local* Locals::find(std::string_view name) const
{
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? nullptr : found->second;
}

const Local* Locals::find(const code::Variable& variable) const
{
    const auto found = m_all.find(&variable);
    return found == m_all.end() ? nullptr : &found->second;
}

const code::Variable* Locals::findWithField(std::string_view field) const
{
    for (std::size_t index = m_inScope.size(); index-- > 0;) {
        const code::Variable* variable = m_inScope[index].local->variable;
        if (variable->type->findField(field))
            return variable;
    }
    return nullptr;
}

std::vector<const code::Variable*> Locals::inSight() const
{
    std::vector<const code::Variable*> variables;
    for (std::size_t index = m_inScope.size(); index-- > 0;) {
        if (const Local* local = m_inScope[index].local; find(local->variable->name) == local)
            variables.push_back(local->variable);
    }
    return variables;
}

void Locals::keepFirst(std::size_t count)
{
    for (; m_inScope.size() > count; m_inScope.pop_back())
        m_byName[m_inScope.back().local->variable->name] = m_inScope.back().hidden;
}

} // namespace tidepool::checker
