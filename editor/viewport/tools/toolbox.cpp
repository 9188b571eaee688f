#include "editor/viewport/tools/toolbox.h"

#include "editor/project/workspace.h"
#include "editor/viewport/tools/box_drag.h"
#include "editor/viewport/tools/link_drag.h"
#include "editor/viewport/tools/stroke.h"

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

/// A hand that clicks is never quite still.
constexpr double dragThreshold = 4;

} // namespace

Toolbox::Toolbox(const ToolContext& context) : m_context(context)
{
    Workspace& workspace = context.workspace;
    const auto forgetMovables = [this] { m_movables.reset(); };
    connect(&workspace.selection(), &Selection::changed, this, forgetMovables);
    connect(&workspace.documents(), &Documents::changed, this, forgetMovables);
    connect(&workspace.marks(), &EntityMarks::changed, this, forgetMovables);
    connect(&workspace.game(), &RunningGame::updated, this, [this] {
        // The places of all others are in the text.
        const auto isSpawned = [](const Selectable& item) { return std::holds_alternative<EntityRef>(item); };
        if (std::ranges::any_of(m_context.workspace.selection().items(), isSpawned))
            m_movables.reset();
    });
    connect(&workspace.game().host(), &GameHost::reported, this, [this] {
        if (m_context.workspace.game().state() != PlayState::Stopped)
            m_movables.reset();
    });
    connect(&workspace.game(), &RunningGame::stateChanged, this, &Toolbox::followGame);
    connect(&workspace.scene(), &OpenScene::changed, this, &Toolbox::abortDrag);
}

void Toolbox::move(const std::optional<Pointer>& pointer)
{
    m_pointer = pointer;
    findHovered();
    if (!pointer || !m_press)
        return;
    if (!m_press->hasMoved && (pointer->pixel - m_press->pointer.pixel).manhattanLength() >= dragThreshold) {
        m_press->hasMoved = true;
        if (!m_drag)
            m_drag = beginDrag(*m_press);
    }
    if (m_drag && m_press->hasMoved)
        m_drag->follow(*pointer);
}

void Toolbox::press(const Pointer& pointer)
{
    endNudge();
    abortDrag();
    m_pointer = pointer;
    m_hovered.clear();
    Workspace& workspace = m_context.workspace;
    std::vector<Selectable> hits = m_context.sight.itemsAt(pointer.pixel);
    if (workspace.picking().isActive()) {
        if (!hits.empty())
            workspace.picking().deliver(hits.front());
        return;
    }

    const std::optional<Gizmo> shown = gizmo();
    if (const std::optional<Placeable>& held = workspace.placing().held())
        m_drag = std::make_unique<Stroke>(m_context, *held, pointer);
    m_press = Press{pointer, shown ? shown->handleAt(pointer.pixel) : std::nullopt, std::move(hits)};
}

void Toolbox::release()
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (const std::unique_ptr<Drag> drag = std::exchange(m_drag, nullptr))
        drag->finish();
    else if (press && !press->hasMoved)
        click(*press);
}

void Toolbox::doubleClick(const Pointer& pointer)
{
    press(pointer);
    if (!m_press || m_drag || m_press->hits.size() < 2 || pointer.modifiers != Qt::NoModifier)
        return;
    const auto* whole = std::get_if<authoring::EntityPath>(&m_press->hits[0]);
    const auto* part = std::get_if<authoring::EntityPath>(&m_press->hits[1]);
    const std::optional<authoring::Node> node =
        whole && part && whole->holds(*part) ? m_context.workspace.reader().find(*part) : std::nullopt;
    if (node && node->isInherited())
        m_press->hits.erase(m_press->hits.begin());
}

void Toolbox::setModifiers(Qt::KeyboardModifiers modifiers)
{
    if (m_pointer && m_pointer->modifiers != modifiers)
        move(Pointer{m_pointer->pixel, modifiers});
}

bool Toolbox::nudge(int key, Qt::KeyboardModifiers modifiers)
{
    const std::optional<QPointF> direction = Nudge::directionOf(key);
    if (!direction || m_press)
        return direction.has_value();
    if (!m_nudge && !movables().isEmpty())
        m_nudge.emplace(m_context, movables());
    if (m_nudge)
        m_nudge->push(*direction, modifiers.testFlag(Qt::ShiftModifier));
    return true;
}

bool Toolbox::cancel()
{
    Workspace& workspace = m_context.workspace;
    if (m_press)
        abortDrag();
    else if (workspace.picking().isActive())
        workspace.picking().cancel();
    else if (workspace.placing().held())
        workspace.placing().hold(std::nullopt);
    else
        return false;
    return true;
}

void Toolbox::abortDrag()
{
    m_press.reset();
    if (const std::unique_ptr<Drag> drag = std::exchange(m_drag, nullptr))
        drag->abort();
}

bool Toolbox::isAiming() const
{
    return m_context.workspace.picking().isActive() || m_context.workspace.placing().held();
}

void Toolbox::findHovered()
{
    m_hovered.clear();
    if (!m_pointer || m_press || m_context.workspace.placing().held())
        return;
    if (const std::optional<Gizmo> shown = gizmo(); shown && shown->handleAt(m_pointer->pixel))
        return;
    m_hovered = m_context.sight.itemsAt(m_pointer->pixel);
    m_hovered.resize(std::min<std::size_t>(m_hovered.size(), 1));
}

void Toolbox::paint(QPainter& painter)
{
    Workspace& workspace = m_context.workspace;
    if (workspace.game().state() == PlayState::Stopped) {
        for (const Placing::Stamp& stamp : workspace.placing().awaited())
            paintGhost(painter, m_context.sight.projection(),
                       {.picture = stamp.picture, .extent = stamp.extent}, stamp.position);
    }
    if (m_drag)
        m_drag->paint(painter);
    else if (const std::optional<Gizmo> shown = gizmo())
        shown->paint(painter, m_pointer ? shown->handleAt(m_pointer->pixel) : std::nullopt);
    else if (m_pointer && workspace.placing().held() && !workspace.picking().isActive())
        paintGhost(painter, m_context.sight.projection(), *workspace.placing().held(),
                   m_context.placeAt(*m_pointer));
}

const Movables& Toolbox::movables()
{
    if (!m_movables)
        m_movables.emplace(m_context.workspace);
    return *m_movables;
}

std::optional<Gizmo> Toolbox::gizmo()
{
    return isAiming() ? std::nullopt : gizmoOn(movables(), m_context);
}

std::unique_ptr<Drag> Toolbox::beginDrag(const Press& press)
{
    const QPointF pixel = press.pointer.pixel;
    if (press.handle)
        return dragGizmo(m_context, movables(), m_context.settings.tool, *press.handle, pixel);

    Workspace& workspace = m_context.workspace;
    Selection& selection = workspace.selection();
    if (press.hits.empty() || m_context.sight.isBackdrop(press.hits.front()))
        return std::make_unique<BoxDrag>(m_context, press.pointer);
    if (m_context.settings.tool == Tool::Link)
        return std::make_unique<LinkDrag>(m_context, press.hits.front());
    if (std::ranges::none_of(press.hits, [&](const Selectable& hit) { return selection.contains(hit); })) {
        if (press.pointer.modifiers.testFlag(Qt::ShiftModifier))
            return std::make_unique<BoxDrag>(m_context, press.pointer);
        selection.select(press.hits.front());
    }

    if (!movables().isEmpty())
        return dragGizmo(m_context, movables(), Tool::Move, Gizmo::Handle::Both, pixel);
    workspace.tell(workspace.game().state() == PlayState::Stopped || workspace.game().acceptsEdits()
                       ? "This entity cannot be moved: it has no Transform, and no field that is named "
                         "position or marked [Position]."
                       : "The game has ended. Stop it to move things.");
    return nullptr;
}

void Toolbox::click(const Press& press)
{
    Selection& selection = m_context.workspace.selection();
    const bool toggles = press.pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (press.hits.empty()) {
        if (!toggles && !press.handle)
            selection.clear();
        return;
    }
    // With Alt, the click goes to what lies under the selected entity.
    const auto selected = std::ranges::find(press.hits, selection.current());
    const bool goesDeeper =
        press.pointer.modifiers.testFlag(Qt::AltModifier) && press.hits.end() - selected > 1;
    const Selectable& item = goesDeeper ? *(selected + 1) : press.hits.front();
    if (toggles)
        selection.toggle(item);
    else
        selection.select(item);
}

void Toolbox::followGame()
{
    endNudge();
    abortDrag();
    m_movables.reset();
    m_hovered.clear();
    if (m_context.workspace.game().state() == PlayState::Playing)
        m_context.workspace.placing().hold(std::nullopt);
}

} // namespace tidepool
