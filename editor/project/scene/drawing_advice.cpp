#include "editor/project/scene/drawing_advice.h"

#include "core/authoring/code/attribute_edits.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/value_edits.h"
#include "core/lang/analysis/walker.h"
#include "core/schedule/wording.h"
#include "editor/widgets/wording.h"

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

constexpr std::string_view basicsPainter = "Basics.Painting.Paint";
constexpr std::string_view basicsPhases = "Basics.Phase";

/// How an entity differs from those that a view runs for, or that a query of it picks.
struct ViewFit {
    const code::Routine* view = nullptr;
    std::size_t shared = 0;
    std::vector<ComponentId> lacking;
    std::vector<ComponentId> unwanted;

    std::size_t changes() const { return lacking.size() + unwanted.size(); }
};

void addFits(const code::Routine& view, std::span<const code::RoutineParameter> parameters,
             code::WorldKind world, std::span<const ComponentId> components, std::vector<ViewFit>& fits)
{
    using Kind = code::RoutineParameter::Kind;
    ViewFit fit{&view};
    for (const code::RoutineParameter& parameter : parameters) {
        const bool isHeld = std::ranges::count(components, parameter.component) > 0;
        if (parameter.world != world)
            continue;
        if (parameter.kind == Kind::Query)
            addFits(view, parameter.query, world, components, fits);
        else if (parameter.kind == Kind::Without && isHeld)
            fit.unwanted.push_back(parameter.component);
        else if ((parameter.kind == Kind::Component || parameter.kind == Kind::With) && isHeld)
            ++fit.shared;
        else if (parameter.kind == Kind::Component || parameter.kind == Kind::With)
            fit.lacking.push_back(parameter.component);
    }
    if (fit.shared > 0)
        fits.push_back(std::move(fit));
}

QString componentsInWords(const Program& program, std::span<const ComponentId> components)
{
    std::vector<std::string> names;
    for (const ComponentId id : components)
        names.emplace_back(lastPartOf(program[id].type->name));
    return toQString(listInProse(names));
}

Edit editToFit(const Program& program, const ViewFit& fit, const authoring::EntityPath& path)
{
    std::vector<std::pair<std::string, bool>> changes;
    for (const ComponentId id : fit.lacking)
        changes.emplace_back(program[id].type->name, true);
    for (const ComponentId id : fit.unwanted)
        changes.emplace_back(program[id].type->name, false);
    return [changes, path](authoring::SceneWriter& writer) {
        const authoring::Node node = writer.require(path);
        for (const auto& [name, isWanted] : changes) {
            const std::optional<ComponentId> id = writer.reader().program().findComponent(name);
            if (!id)
                throw authoring::Refusal("The code no longer declares {}.", name);
            if (isWanted)
                addComponent(writer, node, *id);
            else if (const std::optional<authoring::AuthoredComponent> held =
                         writer.reader().componentOf(node, *id))
                removeComponent(writer, node, *held);
        }
    };
}

/// Finds a `Draw.Clear` of the whole window that is made whenever some code runs. One under an `if`,
/// as for a pause screen, is taken to be meant.
class ClearFinder final : public code::Walker {
public:
    SourceRange find(const code::Body& body)
    {
        walk(body.block);
        return m_found;
    }

private:
    bool enter(const code::Stmt& statement) override
    {
        return !m_found.isSomewhere() && !std::holds_alternative<code::If>(statement.node) &&
               !std::holds_alternative<code::Switch>(statement.node);
    }

    bool enter(const code::Expr& expression) override
    {
        const auto* call = std::get_if<code::Call>(&expression.node);
        if (!call || !call->callee->effects.has(Effect::Draws))
            return true;
        if (call->callee->name == "Draw.Clear")
            m_found = expression.range;
        else if (m_visited.insert(call->callee).second)
            walk(call->callee->body.block);
        return call->callee->name != "Draw.Clip";
    }

    SourceRange m_found;
    std::set<const code::Function*> m_visited;
};

Edit editToClearFirst(const Program& program, const code::Routine& view)
{
    const bool hasOwnPhases = view.phase && view.phase->enumeration->name != basicsPhases;
    return [sources = program.sources, name = view.declaredAt, hasOwnPhases](authoring::SceneWriter& writer) {
        if (hasOwnPhases)
            addAttribute(writer, (*sources)[name.file], name, "Before", std::string(basicsPainter));
        else
            setAttribute(writer, (*sources)[name.file], name, "Stage",
                         std::string(basicsPhases) + ".Background");
    };
}

} // namespace

std::optional<DrawingAdvice> adviseOnUndrawn(const Program& program, code::WorldKind world,
                                             std::span<const ComponentId> components,
                                             const std::optional<authoring::EntityPath>& path)
{
    std::vector<ViewFit> fits;
    for (const code::Routine* view : program.views) {
        // The views of a package such as basics gather what another then draws.
        const bool isGames = (*program.sources)[view->declaredAt.file].origin() == SourceOrigin::Game;
        if (!isGames || view->effects.has(Effect::Draws))
            addFits(*view, view->parameters, world, components, fits);
    }
    const auto nearest = std::ranges::min_element(fits, {}, [](const ViewFit& fit) {
        return std::pair(fit.changes(), -static_cast<std::int64_t>(fit.shared));
    });
    if (nearest == fits.end() || nearest->changes() == 0)
        return std::nullopt;

    QStringList conditions;
    QStringList actions;
    if (!nearest->lacking.empty()) {
        conditions << "also had " + componentsInWords(program, nearest->lacking);
        actions << "Add " + componentsInWords(program, nearest->lacking);
    }
    if (!nearest->unwanted.empty()) {
        conditions << "did not have " + componentsInWords(program, nearest->unwanted);
        actions << "Remove " + componentsInWords(program, nearest->unwanted);
    }
    DrawingAdvice advice{
        QString("%1 would draw it if it %2.").arg(toQString(nearest->view->name), conditions.join(", and ")),
        {program.sources, nearest->view->declaredAt}};
    if (path && std::ranges::none_of(nearest->lacking, [&](ComponentId id) { return program[id].isScene; })) {
        advice.fixTitle = actions.join(", ");
        advice.fix = editToFit(program, *nearest, *path);
    }
    return advice;
}

std::optional<DrawingAdvice> adviseOnClear(const Program& program)
{
    for (auto view = std::ranges::find(program.views, basicsPainter, &code::Routine::name);
         view != program.views.end(); ++view) {
        const bool isGames = (*program.sources)[(*view)->declaredAt.file].origin() == SourceOrigin::Game;
        // A view of an entity, such as a menu's, covers the scene only while that exists.
        if (!isGames || (*view)->isPerEntity || (*view)->name == basicsPainter)
            continue;
        if (const SourceRange call = ClearFinder().find((*view)->body); call.isSomewhere()) {
            const QString name = toQString((*view)->name);
            return DrawingAdvice{
                QString("The Draw.Clear in %1 erases the shapes, sprites and labels of the scene.").arg(name),
                {program.sources, call},
                QString("Draw %1 First").arg(name),
                editToClearFirst(program, **view)};
        }
    }
    return std::nullopt;
}

} // namespace tidepool
