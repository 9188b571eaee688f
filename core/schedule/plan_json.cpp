#include "core/schedule/plan_json.h"

#include "core/base/source_json.h"
#include "core/schedule/wording.h"

#include <nlohmann/json.hpp>

namespace tidepool {
namespace {

const char* nameOf(Resource::Kind kind)
{
    switch (kind) {
    case Resource::Kind::Singleton: return "singleton";
    case Resource::Kind::Relationship: return "relationship";
    case Resource::Kind::Component: break;
    }
    return "component";
}

const char* jsonName(Reason::Kind kind)
{
    using enum Reason::Kind;
    switch (kind) {
    case BothSpawn: return "both-spawn";
    case Tasks: return "tasks";
    case BothWrite: return "both-write";
    case ReadThenWrite: return "read-then-write";
    case WriteThenRead: return "write-then-read";
    case After: return "after";
    case Before: return "before";
    case Phases: break;
    }
    return "phases";
}

const char* jsonName(SplitObstacle::Kind kind)
{
    using enum SplitObstacle::Kind;
    switch (kind) {
    case WritesSingleton: return "writes-singleton";
    case WritesThroughWorld: return "writes-through-world";
    case ReadsOwnWrites: return "reads-own-writes";
    case StartsTasks: break;
    }
    return "starts-tasks";
}

const char* jsonName(Access::Route route)
{
    switch (route) {
    case Access::Route::World: return "world";
    case Access::Route::Query: return "query";
    case Access::Route::Parameter: break;
    }
    return "parameter";
}

const char* jsonName(ArchetypeOrigin::Kind kind)
{
    using enum ArchetypeOrigin::Kind;
    switch (kind) {
    case Spawn: return "spawn";
    case Scene: return "scene";
    case SceneEntity: return "scene-entity";
    case Add: return "add";
    case Remove: return "remove";
    case Edit: return "edit";
    case Unknown: break;
    }
    return "unknown";
}

const char* jsonName(Relation::Kind kind)
{
    switch (kind) {
    case Relation::Kind::Direct: return "direct";
    case Relation::Kind::Chain: return "chain";
    case Relation::Kind::Alongside: break;
    }
    return "alongside";
}

class PlanJson {
public:
    using Json = nlohmann::ordered_json;

    PlanJson(const Plan& plan, const Sources& sources) : m_plan(plan), m_sources(sources) {}

    Json system(SystemId id) const
    {
        const SystemDescription& system = m_plan[id];
        Json accesses = Json::array();
        for (const Access& each : system.accesses)
            accesses.push_back(access(each));
        Json waits = Json::array();
        for (const Wait& each : m_plan.waits(id))
            waits.push_back(wait(each, id));
        Json alongside = Json::array();
        for (const SystemId other : m_plan.alongside(id))
            alongside.push_back(m_plan[other].name);

        return {{"name", system.name},
                {"at", place(system.declaredAt)},
                {"stage", m_plan.stage(id)},
                {"perEntity", system.isPerEntity},
                {"spawns", system.spawnsAt.has_value()},
                {"startsTasks", system.startsTasksAt.has_value()},
                {"accesses", std::move(accesses)},
                {"archetypes", system.archetypes},
                {"oneThread", obstacle(system.splitObstacle())},
                {"waits", std::move(waits)},
                {"alongside", std::move(alongside)}};
    }

    Json archetype(const ArchetypeDescription& archetype) const
    {
        const ArchetypeOrigin& origin = archetype.origin;
        return {{"components", archetype.components},
                {"sparseComponents", archetype.sparseComponents},
                {"origin",
                 {{"kind", jsonName(origin.kind)},
                  {"name", origin.subject.empty() ? Json() : Json(origin.subject)},
                  {"at", place(origin.range)}}}};
    }

    Json relation(const Relation& relation) const
    {
        Json chain = Json::array();
        Json waits = Json::array();
        for (std::size_t i = 0; i < relation.chain.size(); ++i) {
            const SystemId system = relation.chain[i];
            chain.push_back(m_plan[system].name);
            if (i > 0)
                waits.push_back(wait(*m_plan.findWait(relation.chain[i - 1], system), system));
        }
        Json shared = Json::array();
        for (const std::uint32_t index : m_plan.sharedArchetypes(relation.earlier, relation.later))
            shared.push_back(archetype(m_plan.archetypes()[index]));
        Json sentences = Json::array();
        for (const Sentence& sentence : explain(m_plan, relation))
            sentences.push_back(sentence.text());

        return {{"kind", jsonName(relation.kind)},
                {"earlier", m_plan[relation.earlier].name},
                {"later", m_plan[relation.later].name},
                {"chain", std::move(chain)},
                {"waits", std::move(waits)},
                {"sharedArchetypes", std::move(shared)},
                {"sentences", std::move(sentences)}};
    }

private:
    Json place(SourceRange range) const { return toJson(range, m_sources); }

    Json access(const Access& access) const
    {
        return {{"name", access.resource.name},
                {"kind", nameOf(access.resource.kind)},
                {"mode", access.isWrite() ? "write" : "read"},
                {"through", jsonName(access.route)},
                {"fieldsRead", access.fieldsRead},
                {"fieldsWritten", access.fieldsWritten},
                {"at", place(access.range)}};
    }

    Json obstacle(const std::optional<SplitObstacle>& found) const
    {
        if (!found)
            return nullptr;
        return {{"kind", jsonName(found->kind)}, {"text", describe(*found)}, {"at", place(found->range)}};
    }

    /// Null where the cause is no access.
    static Json accessIndex(const Reason::Side& side, const SystemDescription& system)
    {
        return side.access ? Json(side.access - system.accesses.data()) : Json();
    }

    Json wait(const Wait& wait, SystemId system) const
    {
        Json reasons = Json::array();
        for (const Reason& reason : m_plan.reasons(wait.on, system)) {
            const Access* access = reason.later.access;
            reasons.push_back({{"kind", jsonName(reason.kind)},
                               {"data", access ? Json(access->resource.name) : Json()},
                               {"earlierAt", place(reason.earlier.range)},
                               {"laterAt", place(reason.later.range)},
                               {"earlierAccess", accessIndex(reason.earlier, m_plan[wait.on])},
                               {"laterAccess", accessIndex(reason.later, m_plan[system])}});
        }
        return {{"on", m_plan[wait.on].name},
                {"through", wait.through ? Json(m_plan[*wait.through].name) : Json()},
                {"text", describeWait(m_plan, wait.on, system)},
                {"reasons", std::move(reasons)}};
    }

    const Plan& m_plan;
    const Sources& m_sources;
};

} // namespace

nlohmann::ordered_json toJson(const Plan& plan, const Sources& sources)
{
    const PlanJson writer(plan, sources);
    auto systems = nlohmann::ordered_json::array();
    for (const SystemId system : plan.ids())
        systems.push_back(writer.system(system));
    auto archetypes = nlohmann::ordered_json::array();
    for (const ArchetypeDescription& archetype : plan.archetypes())
        archetypes.push_back(writer.archetype(archetype));
    return {{"stages", plan.stageCount()},
            {"systems", std::move(systems)},
            {"archetypes", std::move(archetypes)}};
}

nlohmann::ordered_json toJson(const Relation& relation, const Plan& plan, const Sources& sources)
{
    return PlanJson(plan, sources).relation(relation);
}

} // namespace tidepool
