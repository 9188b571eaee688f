#include "core/lang/check/calls/spawns.h"

#include "core/lang/check/calls/ecs_arguments.h"
#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/relationships.h"
#include "core/lang/check/expressions/literals.h"
#include "core/lang/check/expressions/plain_names.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/names/older_spellings.h"
#include "core/lang/check/prefabs/prefabs.h"
#include "core/lang/check/problems/ecs_problems.h"
#include "core/lang/check/problems/relationship_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

using SpawnKind = Program::SpawnSite::Kind;

/// Null unless the expression names a prefab. Reports nothing.
const PrefabSymbol* findPrefabNamed(Body& body, const syntax::Expr& written)
{
    const std::optional<syntax::QualifiedName> name = asDeclarationName(body, written);
    if (!name)
        return nullptr;
    const std::vector<const Entry*> entries =
        findEntries(body.context, body.site, name->parts, Wanted::Scene);
    if (entries.empty() || !entries.front()->prefab)
        return nullptr;
    noteUse(body.context, name->parts.back(), *entries.front(), Wanted::Prefab);
    return entries.front()->prefab;
}

/// Nothing unless the expression is a literal.
std::optional<std::vector<std::size_t>> fieldsNamedBy(const syntax::Expr& written, const Type& type)
{
    const auto* literal = std::get_if<syntax::RecordExpr>(&written.node);
    if (!literal)
        return std::nullopt;
    std::vector<std::size_t> fields;
    for (const syntax::Initializer& initializer : literal->initializers) {
        if (const std::optional<std::size_t> field = type.findField(initializer.name.text))
            fields.push_back(*field);
    }
    return fields;
}

/// Gathers the components of one new entity, which may be the root of a prefab.
class NewEntity {
public:
    NewEntity(Body& body, SpawnKind kind, SourceRange range)
        : m_body(body), m_site{.kind = kind, .range = range}
    {}

    void makeLocal() { m_site.world = code::WorldKind::Local; }
    bool isLocal() const { return m_site.world == code::WorldKind::Local; }

    void add(ExprPtr value)
    {
        const bool isScene = m_site.kind != SpawnKind::Entity && m_values.empty() && !m_prefab;
        const TypeSymbol* component =
            isScene ? requireScene(*value) : requireComponent(m_body, *value->type, value->range, "spawn");
        if (component && !canTake(*component, value->range))
            component = nullptr;
        if (component &&
            (isScene ? component->isLocal : m_site.kind == SpawnKind::Entity && spawnsLocally(*component)))
            makeLocal();
        m_components.push_back(component);
        m_values.push_back(std::move(value));
    }

    void addArguments(const syntax::CallExpr& call)
    {
        std::span<const syntax::Argument> arguments = call.arguments;
        if (const PrefabSymbol* prefab =
                arguments.empty() ? nullptr : findPrefabNamed(m_body, *arguments.front().value)) {
            instantiate(*prefab);
            arguments = arguments.subspan(1);
        }
        for (const syntax::Argument& argument : arguments) {
            add(checkComponentValue(m_body, *argument.value));
            if (m_site.instance)
                m_site.instance->namedFields.push_back(
                    fieldsNamedBy(*argument.value, *m_values.back()->type));
        }
    }

    ExprPtr finish() &&
    {
        const SourceRange range = m_site.range;
        if (m_prefab && !requirePlacement(m_body.context, *m_prefab, m_site.world, range))
            return makeInvalid(range);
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
    bool canTake(const TypeSymbol& component, SourceRange range) const
    {
        Context& context = m_body.context;
        const bool isRepeated = std::ranges::count(m_components, &component) > 0;
        if (!component.isRelationship() && isRepeated)
            context.report(problem::componentTwice, range, component.type->name);
        else if (component.isRelationship() && m_site.kind == SpawnKind::Session)
            context.report(problem::edgeInNewMatch, range, component.type->name);
        else if (isRepeated && traitsOf(context, component).isExclusive)
            context.report(problem::exclusiveTwice, range, component.type->name);
        else
            return true;
        return false;
    }

    void instantiate(const PrefabSymbol& prefab)
    {
        m_prefab = &prefab;
        m_site.instance = PrefabUse{prefab.id};
        // A prefab loads into the world of the code. A function has none, so there the prefab decides.
        if (m_site.kind == SpawnKind::Scene &&
            (m_body.routine ? m_body.routine->isLocalCode : prefab.localComponent.has_value()))
            makeLocal();
    }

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
    const PrefabSymbol* m_prefab = nullptr;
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
    if (const auto* start = call.arguments.empty() && program.startScene
                                ? std::get_if<ComponentId>(&*program.startScene)
                                : nullptr)
        scene.add(checkDefault(body, range, program[*start].type));
    scene.addArguments(call);
    return scene.isLocal() ? fail(body.context, problem::matchInLocalScene, range)
                           : std::move(scene).finish();
}

} // namespace tidepool::checker
