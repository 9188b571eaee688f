#include "core/lang/check/calls/spawns.h"

#include "core/lang/check/calls/ecs_arguments.h"
#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/expressions/literals.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/older_spellings.h"
#include "core/lang/check/problems/ecs_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

using SpawnKind = Program::SpawnSite::Kind;

/// Gathers the components of one new entity.
class NewEntity {
public:
    NewEntity(Body& body, SpawnKind kind, SourceRange range)
        : m_body(body), m_site{.kind = kind, .range = range}
    {}

    void makeLocal() { m_site.world = code::WorldKind::Local; }
    bool isLocal() const { return m_site.world == code::WorldKind::Local; }

    void add(ExprPtr value)
    {
        const bool isScene = m_site.kind != SpawnKind::Entity && m_values.empty();
        const TypeSymbol* component =
            isScene ? requireScene(*value) : requireComponent(m_body, *value->type, value->range, "spawn");
        if (component && std::ranges::count(m_components, component) > 0) {
            m_body.context.report(problem::componentTwice, value->range, component->type->name);
            component = nullptr;
        }
        if (component &&
            (isScene ? component->isLocal : m_site.kind == SpawnKind::Entity && spawnsLocally(*component)))
            makeLocal();
        m_components.push_back(component);
        m_values.push_back(std::move(value));
    }

    void addArguments(const syntax::CallExpr& call)
    {
        for (const syntax::Argument& argument : call.arguments)
            add(checkValueOrType(m_body, *argument.value));
    }

    ExprPtr finish() &&
    {
        const SourceRange range = m_site.range;
        for (std::size_t index = 0; index < m_components.size(); ++index) {
            if (!m_components[index] ||
                !requirePlacement(m_body, *m_components[index], m_site.world, m_values[index]->range))
                return makeInvalid(range);
            m_site.components.push_back(ComponentId{m_components[index]->id});
        }
        const Type& type = m_site.kind == SpawnKind::Session ? builtin::nothing() : entityType(m_site.world);
        std::vector<Program::SpawnSite>& sites = m_body.context.program.spawnSites;
        sites.push_back(std::move(m_site));
        return make(type, range,
                    code::Spawn{static_cast<std::uint32_t>(sites.size() - 1), std::move(m_values)});
    }

private:
    const TypeSymbol* requireScene(const code::Expr& value) const
    {
        const TypeSymbol* symbol = m_body.context.symbols.of(*value.type);
        if (symbol && symbol->role == TypeRole::Scene)
            return symbol;
        if (!isInvalid(value))
            m_body.context.report(problem::notAScene, value.range, value.type->name);
        return nullptr;
    }

    Body& m_body;
    Program::SpawnSite m_site;
    /// Null where there is a mistake.
    std::vector<const TypeSymbol*> m_components;
    std::vector<ExprPtr> m_values;
};

bool canMakeEntity(Body& body, const syntax::CallExpr& call, SourceRange range)
{
    requireUnconditional(body, range, body.context.quote(call.callee->range));
    return !refuseInConstant(body, range) && requirePlainArguments(body, call);
}

} // namespace

ExprPtr checkSpawn(Body& body, const syntax::CallExpr& call, SourceRange range)
{
    if (!canMakeEntity(body, call, range))
        return makeInvalid(range);
    NewEntity entity(body, SpawnKind::Entity, range);
    if (call.isLocal)
        entity.makeLocal();
    entity.addArguments(call);
    return std::move(entity).finish();
}

ExprPtr checkSceneLoad(Body& body, const syntax::CallExpr& call, SourceRange range)
{
    if (!canMakeEntity(body, call, range))
        return makeInvalid(range);
    if (call.arguments.empty())
        return fail(body.context, problem::wrongForm, range, "Scene.Load", "Scene.Load(Level { ... })");
    NewEntity scene(body, SpawnKind::Scene, range);
    scene.addArguments(call);
    return std::move(scene).finish();
}

ExprPtr checkSessionStart(Body& body, const syntax::CallExpr& call, SourceRange range)
{
    const Program& program = body.context.program;
    if (!canMakeEntity(body, call, range))
        return makeInvalid(range);
    if (call.arguments.empty() && !program.startScene)
        return fail(body.context, problem::wrongForm, range, "Session.Start", "Session.Start(Level { ... })");
    NewEntity scene(body, SpawnKind::Session, range);
    if (call.arguments.empty() && program.startScene)
        scene.add(checkDefault(body, range, program[std::get<ComponentId>(*program.startScene)].type));
    scene.addArguments(call);
    return scene.isLocal() ? fail(body.context, problem::matchInLocalScene, range)
                           : std::move(scene).finish();
}

} // namespace tidepool::checker
