#include "core/lang/analysis/archetypes.h"

#include <algorithm>
#include <map>

namespace tidepool::analysis {
namespace {

using ParameterKind = code::RoutineParameter::Kind;

/// An Add or a Remove, with what picks the entities that it can reach.
struct Toggle {
    const BodyFacts::ComponentUse* use;
    /// Empty if it could be any.
    std::vector<code::RoutineParameter> selector;
    bool mayHaveWaited = false;
};

void addExcluded(std::span<const code::RoutineParameter> parameters, std::set<ComponentId>& excluded)
{
    for (const code::RoutineParameter& parameter : parameters) {
        if (parameter.kind == ParameterKind::Without)
            excluded.insert(parameter.component);
        addExcluded(parameter.query, excluded);
    }
}

/// Those that some filter wants an entity to lack. Losing any other makes no code run for it.
std::set<ComponentId> excludedRelationshipsOf(const Program& program)
{
    std::set<ComponentId> excluded;
    for (const code::Routine& routine : program.routines)
        addExcluded(routine.parameters, excluded);
    for (const code::RoutineParameter& query : program.functionQueries)
        addExcluded(query.query, excluded);
    std::erase_if(excluded, [&](ComponentId id) { return !program[id].relationship; });
    return excluded;
}

/// Grows a set of archetypes until no toggle makes a new one.
class ArchetypeClosure {
public:
    ArchetypeClosure(const Program& program, const std::set<ComponentId>& excludedRelationships)
        : m_program(program), m_excludedRelationships(excludedRelationships)
    {}

    void include(InferredArchetype archetype, const InferredArchetypes::Overflow& cause)
    {
        const auto known = m_indexes.find(std::pair(archetype.world, archetype.dense));
        if (known != m_indexes.end()) {
            std::set<ComponentId>& sparse = m_result.list[known->second].sparse;
            const std::size_t before = sparse.size();
            sparse.merge(archetype.sparse);
            if (sparse.size() != before)
                m_pending.insert(known->second);
        } else if (m_result.list.size() < maxArchetypes) {
            m_indexes.emplace(std::pair(archetype.world, archetype.dense), m_result.list.size());
            m_pending.insert(m_result.list.size());
            m_result.list.push_back(std::move(archetype));
        } else if (!m_result.overflow) {
            m_result.overflow = cause;
        }
    }

    InferredArchetypes close(std::span<const Toggle> toggles) &&
    {
        while (!m_pending.empty() && !m_result.overflow) {
            const std::size_t index = m_pending.extract(m_pending.begin()).value();
            for (const Toggle& toggle : toggles)
                apply(toggle, index);
            includeWithoutEachRelationship(index);
        }
        return std::move(m_result);
    }

private:
    /// An edge is not made to a target that is gone, and may go with its target later.
    void includeWithoutEachRelationship(std::size_t index)
    {
        const InferredArchetype linked = m_result.list[index];
        for (const ComponentId component : linked.dense) {
            if (!m_excludedRelationships.contains(component))
                continue;
            const Type& type = *m_program[component].type;
            InferredArchetype unlinked = linked;
            unlinked.dense.erase(component);
            unlinked.origin = {ArchetypeOrigin::Kind::Remove, type.name, type.declaredAt};
            include(std::move(unlinked), {type.declaredAt, component});
        }
    }

    void apply(const Toggle& toggle, std::size_t index)
    {
        InferredArchetype& archetype = m_result.list[index];
        if (archetype.world != toggle.use->world || !canFit(m_program, toggle.selector, archetype))
            return;

        const ComponentId component = toggle.use->component;
        const bool isAdd = toggle.use->verb == code::ComponentCall::Verb::Add;
        if (m_program[component].isSparse) {
            if (isAdd && archetype.sparse.insert(component).second)
                m_pending.insert(index);
        } else if (isAdd != archetype.dense.contains(component)) {
            InferredArchetype changed = archetype;
            if (isAdd)
                changed.dense.insert(component);
            else
                changed.dense.erase(component);
            changed.origin = {isAdd ? ArchetypeOrigin::Kind::Add : ArchetypeOrigin::Kind::Remove,
                              m_program[component].type->name, toggle.use->range};
            include(std::move(changed), {toggle.use->range, component});
        }
    }

    const Program& m_program;
    const std::set<ComponentId>& m_excludedRelationships;
    InferredArchetypes m_result;
    std::map<std::pair<code::WorldKind, std::set<ComponentId>>, std::size_t> m_indexes;
    std::set<std::size_t> m_pending;
};

struct Toggles {
    std::vector<Toggle> ofLiveEntities;
    /// Those on the handle that a Spawn has just given, by its site.
    std::map<std::uint32_t, std::vector<Toggle>> ofSpawns;
};

std::span<const code::RoutineParameter> selectorOf(const EntityOrigin& entity, const code::Routine& routine)
{
    if (entity.kind == EntityOrigin::Kind::This)
        return routine.parameters;
    if (entity.kind != EntityOrigin::Kind::QueryRow)
        return {};
    const auto query = std::ranges::find(routine.parameters, entity.query, &code::RoutineParameter::variable);
    return query == routine.parameters.end() ? std::span<const code::RoutineParameter>() : query->query;
}

/// By the time a task goes on, its entity may have gained or lost whatever any code adds or removes.
void loosenForTasks(Toggles& toggles, const Program& program, const ProgramFacts& facts)
{
    std::set<ComponentId> toggled;
    for (const code::Routine& routine : program.routines) {
        for (const auto& [use, entry] : facts.componentUsesReachedBy(routine)) {
            if (use->isStructural())
                toggled.insert(use->component);
        }
    }
    for (Toggle& toggle : toggles.ofLiveEntities) {
        if (toggle.mayHaveWaited)
            std::erase_if(toggle.selector, [&](const code::RoutineParameter& parameter) {
                return toggled.contains(parameter.component);
            });
    }
}

Toggles findToggles(const Program& program, const ProgramFacts& facts)
{
    Toggles toggles;
    for (const code::Routine& routine : program.routines) {
        for (const auto& [use, entry] : facts.componentUsesReachedBy(routine)) {
            if (!use->isStructural() || use->component == program.childOf)
                continue;
            const bool isOfSpawn = use->entity.kind == EntityOrigin::Kind::Spawn;
            const auto selector = selectorOf(use->entity, routine);
            const bool mayHaveWaited =
                use->entity.kind == EntityOrigin::Kind::This && routine.effects.has(Effect::StartsTasks);
            (isOfSpawn ? toggles.ofSpawns[use->entity.site] : toggles.ofLiveEntities)
                .push_back({use, {selector.begin(), selector.end()}, mayHaveWaited});
        }
    }
    if (std::ranges::any_of(toggles.ofLiveEntities, &Toggle::mayHaveWaited))
        loosenForTasks(toggles, program, facts);
    return toggles;
}

InferredArchetype archetypeOf(const Program& program, code::WorldKind world,
                              std::span<const ComponentId> components, ArchetypeOrigin origin)
{
    InferredArchetype archetype{world, {}, {}, std::move(origin)};
    for (const ComponentId component : components)
        (program[component].isSparse ? archetype.sparse : archetype.dense).insert(component);
    archetype.sparse.erase(program.childOf);
    return archetype;
}

ArchetypeOrigin originOfSite(const Program& program, const Program::SpawnSite& site)
{
    if (site.kind == Program::SpawnSite::Kind::Entity || (!site.instance && site.components.empty()))
        return {ArchetypeOrigin::Kind::Spawn, {}, site.range};
    return {ArchetypeOrigin::Kind::Scene,
            site.instance ? program.prefabs[site.instance->prefab].name
                          : program[site.components.front()].type->name,
            site.range};
}

/// Any prefab that a match can hold may be the one that a run starts in.
void includePrefabs(ArchetypeClosure& all, const Program& program)
{
    const Prefabs& prefabs = program.prefabs;
    std::vector<bool> isIncluded(prefabs.componentSets.size());
    for (const Prefab& prefab : prefabs.all) {
        if (prefab.isLocalOnly)
            continue;
        for (const PrefabBlockId id : prefab.blocks) {
            const PrefabBlock& block = prefabs[id];
            if (!isIncluded[block.componentSet])
                all.include(archetypeOf(program, code::WorldKind::Match,
                                        prefabs.componentSets[block.componentSet],
                                        {ArchetypeOrigin::Kind::SceneEntity, block.name, block.declaredAt}),
                            {block.declaredAt});
            isIncluded[block.componentSet] = true;
        }
    }
}

} // namespace

InferredArchetypes inferArchetypes(const Program& program, const ProgramFacts& facts,
                                   std::span<const std::vector<ComponentId>> placed)
{
    Toggles toggles = findToggles(program, facts);
    const std::set<ComponentId> excluded = excludedRelationshipsOf(program);
    ArchetypeClosure all(program, excluded);
    std::set<ComponentId> everySparse;

    // Any scene can be the one that a run starts in.
    for (std::uint32_t index = 0; index < program.components.size(); ++index) {
        const Program::Component& component = program.components[index];
        const code::WorldKind world = component.isLocal ? code::WorldKind::Local : code::WorldKind::Match;
        if (const Type& type = *component.type; component.isScene) {
            all.include(
                {world, {ComponentId{index}}, {}, {ArchetypeOrigin::Kind::Scene, type.name, type.declaredAt}},
                {type.declaredAt});
        }
        if (component.isSparse && ComponentId{index} != program.childOf)
            everySparse.insert(ComponentId{index});
    }

    includePrefabs(all, program);

    for (std::uint32_t index = 0; index < program.spawnSites.size(); ++index) {
        const Program::SpawnSite& site = program.spawnSites[index];
        const bool startsMatch = site.kind == Program::SpawnSite::Kind::Session;
        if (startsMatch && site.components.empty() && !site.instance)
            continue;
        const std::vector<ComponentId> components =
            site.instance ? program.prefabs.rootComponents(site.instance->prefab, site.components)
                          : site.components;
        ArchetypeClosure ofSite(program, excluded);
        ofSite.include(archetypeOf(program, startsMatch ? code::WorldKind::Match : site.world, components,
                                   originOfSite(program, site)),
                       {site.range});
        InferredArchetypes made = std::move(ofSite).close(toggles.ofSpawns[index]);
        if (made.overflow)
            return made;
        for (InferredArchetype& archetype : made.list)
            all.include(std::move(archetype), {site.range});
    }

    // An edit can give an entity a sparse component without making a new archetype.
    for (const std::vector<ComponentId>& components : placed) {
        InferredArchetype archetype =
            archetypeOf(program, code::WorldKind::Match, components, {ArchetypeOrigin::Kind::Edit});
        archetype.sparse = everySparse;
        all.include(std::move(archetype), {});
    }
    return std::move(all).close(toggles.ofLiveEntities);
}

bool fitsDense(const Program& program, std::span<const code::RoutineParameter> parameters,
               const InferredArchetype& archetype)
{
    return std::ranges::all_of(parameters, [&](const code::RoutineParameter& parameter) {
        if (!parameter.demandsComponent() && parameter.kind != ParameterKind::Without)
            return true;
        return parameter.world == archetype.world &&
               (program[parameter.component].isSparse ||
                archetype.dense.contains(parameter.component) == parameter.demandsComponent());
    });
}

bool canFit(const Program& program, std::span<const code::RoutineParameter> parameters,
            const InferredArchetype& archetype)
{
    const auto isOutOfReach = [&](const code::RoutineParameter& parameter) {
        return parameter.demandsComponent() && program[parameter.component].isSparse &&
               parameter.component != program.childOf && !archetype.sparse.contains(parameter.component);
    };
    return fitsDense(program, parameters, archetype) && std::ranges::none_of(parameters, isOutOfReach);
}

} // namespace tidepool::analysis
