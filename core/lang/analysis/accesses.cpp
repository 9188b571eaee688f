#include "core/lang/analysis/accesses.h"

#include "core/lang/analysis/walker.h"

#include <algorithm>

namespace tidepool::analysis {
namespace {

using Given = code::RoutineParameter;

/// Adds the fields to a list of names, which stays in the order of declaration.
void addFieldNames(std::vector<std::string>& names, const Type& type, const std::set<std::size_t>& fields)
{
    std::vector<std::string> merged;
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const std::string& name = type.fields[index].name;
        if (fields.contains(index) || std::ranges::find(names, name) != names.end())
            merged.push_back(name);
    }
    names = std::move(merged);
}

std::vector<std::string> allFieldNames(const Type& type)
{
    std::vector<std::string> names;
    names.reserve(type.fields.size());
    for (const Field& field : type.fields)
        names.push_back(field.name);
    return names;
}

class RowLoopFinder final : public code::Walker {
public:
    std::vector<const code::ForEachRow*> loops;
    /// A query that is named outside a loop is passed to a function.
    std::set<const code::Variable*> handedOn;

private:
    bool enter(const code::Expr& expression) override
    {
        if (const auto* reference = std::get_if<code::VariableRef>(&expression.node))
            handedOn.insert(reference->variable);
        return true;
    }

    bool enter(const code::Stmt& statement) override
    {
        if (const auto* loop = std::get_if<code::ForEachRow>(&statement.node))
            loops.push_back(loop);
        return true;
    }
};

class AccessLister {
public:
    AccessLister(const Program& program, const code::Routine& system, VariableUses& uses)
        : m_program(program), m_system(system), m_uses(uses)
    {}

    std::vector<Access> list(const ProgramFacts& facts) &&
    {
        for (const Given& parameter : m_system.parameters) {
            if ((parameter.kind == Given::Kind::Component && !parameter.isPrevious) ||
                parameter.kind == Given::Kind::Singleton)
                addParameter(parameter);
            else if (parameter.kind == Given::Kind::Query)
                addQuery(parameter);
        }
        for (const Given& parameter : m_system.parameters) {
            addFilterTarget(parameter);
            for (const Given& inner : parameter.query)
                addFilterTarget(inner);
        }
        addOwnerOfInput();
        for (const auto& [use, entry] : facts.componentUsesReachedBy(m_system)) {
            if (!use->isStructural())
                addWorldUse(*use, entry);
        }
        return std::move(m_accesses);
    }

private:
    void addParameter(const Given& parameter)
    {
        const Resource resource =
            parameter.kind == Given::Kind::Component
                ? resourceOf(parameter.component)
                : Resource{Resource::Kind::Singleton, static_cast<std::uint32_t>(parameter.singleton),
                           parameter.type->name};
        const auto mode = parameter.isMutable ? Access::Mode::Write : Access::Mode::Read;
        Access& access = claim({resource, mode, Access::Route::Parameter, {}, {}, parameter.range});
        addFields(access, *parameter.variable);
        // What C does with it cannot be seen.
        if (isInC(m_program, m_system)) {
            access.fieldsRead = allFieldNames(*parameter.type);
            if (access.isWrite())
                access.fieldsWritten = access.fieldsRead;
        }
    }

    void addFilterTarget(const Given& filter)
    {
        if (!filter.target)
            return;
        const auto& [singleton, field, offset, text, range] = *filter.target;
        const Type& type = *m_program[singleton].type;
        const Resource resource{Resource::Kind::Singleton, static_cast<std::uint32_t>(singleton), type.name};
        addFieldNames(
            claim({resource, Access::Mode::Read, Access::Route::Parameter, {}, {}, range}).fieldsRead, type,
            {field});
    }

    void addQuery(const Given& query)
    {
        RowLoopFinder finder;
        finder.walk(m_system.body.block);
        for (std::size_t index = 0; index < query.query.size(); ++index) {
            const Given& binding = query.query[index];
            if (binding.kind != Given::Kind::Component || binding.isPrevious)
                continue;
            Access& access = claim({resourceOf(binding.component),
                                    Access::Mode::Read,
                                    Access::Route::Query,
                                    {},
                                    {},
                                    binding.range});
            if (finder.handedOn.contains(query.variable))
                access.fieldsRead = allFieldNames(*binding.type);
            for (const code::ForEachRow* loop : finder.loops) {
                if (loop->query == query.variable && loop->components[index])
                    addFields(access, *loop->components[index]);
            }
        }
    }

    /// Owner says whose input an entity reads. That is worth a line only where a system changes it.
    void addOwnerOfInput()
    {
        const auto input = std::ranges::find_if(m_system.parameters, [](const Given& parameter) {
            return parameter.kind == Given::Kind::Input || parameter.kind == Given::Kind::Devices;
        });
        const std::optional<ComponentId> owner = m_program.findComponent("Owner");
        if (!m_system.isPerEntity || input == m_system.parameters.end() || !owner)
            return;
        const auto changesOwner = [&](const code::Routine* other) {
            return other != &m_system && writes(*other, *owner);
        };
        if (std::ranges::any_of(m_program.systems, changesOwner) && !takesMutably(m_system, *owner)) {
            claim({resourceOf(*owner), Access::Mode::Read, Access::Route::Parameter, {}, {}, input->range})
                .fieldsRead = allFieldNames(*m_program[*owner].type);
        }
    }

    void addWorldUse(const BodyFacts::ComponentUse& use, SourceRange range)
    {
        using Verb = code::ComponentCall::Verb;
        const auto mode = use.verb == Verb::Set ? Access::Mode::Write : Access::Mode::Read;
        Access& access = claim({resourceOf(use.component), mode, Access::Route::World, {}, {}, range});
        const Type& type = *m_program[use.component].type;
        if (use.verb == Verb::Sources || use.verb == Verb::Traverse || use.verb == Verb::WalkUp)
            addFieldNames(access.fieldsRead, type, {0}); // They follow `target`, and see no payload.
        else if (use.verb != Verb::Has)
            (access.isWrite() ? access.fieldsWritten : access.fieldsRead) = allFieldNames(type);
    }

    static bool takesMutably(const code::Routine& system, ComponentId component)
    {
        return std::ranges::any_of(system.parameters, [&](const Given& parameter) {
            return parameter.kind == Given::Kind::Component && parameter.component == component &&
                   parameter.isMutable;
        });
    }

    static bool writes(const code::Routine& system, ComponentId component)
    {
        return takesMutably(system, component) || std::ranges::binary_search(system.worldWrites, component);
    }

    Resource resourceOf(ComponentId component) const
    {
        const Program::Component& described = m_program[component];
        return {described.relationship ? Resource::Kind::Relationship : Resource::Kind::Component,
                static_cast<std::uint32_t>(component), described.type->name};
    }

    /// The access of that resource, mode and route; the first to claim it gives its range.
    Access& claim(Access wanted)
    {
        const auto known = std::ranges::find_if(m_accesses, [&](const Access& access) {
            return access.resource == wanted.resource && access.mode == wanted.mode &&
                   access.route == wanted.route;
        });
        return known != m_accesses.end() ? *known : m_accesses.emplace_back(std::move(wanted));
    }

    void addFields(Access& access, const code::Variable& variable)
    {
        const VariableUse& use = m_uses.of(m_system.body, variable);
        addFieldNames(access.fieldsRead, *variable.type, use.fieldsRead);
        addFieldNames(access.fieldsWritten, *variable.type, use.fieldsWritten);
    }

    const Program& m_program;
    const code::Routine& m_system;
    VariableUses& m_uses;
    std::vector<Access> m_accesses;
};

} // namespace

std::vector<Access> accessesOf(const Program& program, const code::Routine& system, const ProgramFacts& facts,
                               VariableUses& uses)
{
    return AccessLister(program, system, uses).list(facts);
}

} // namespace tidepool::analysis
