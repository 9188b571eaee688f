#include "editor/viewport/scene_view.h"

#include "editor/project/edges/link_menu.h"
#include "editor/project/watching/watch_actions.h"
#include "editor/project/workspace.h"
#include "editor/theme/colors.h"
#include "editor/viewport/arrows/arrow_menus.h"
#include "editor/viewport/arrows/arrow_painting.h"
#include "editor/viewport/overlays.h"
#include "editor/viewport/trails.h"
#include "editor/widgets/focus_offers.h"
#include "editor/widgets/menus.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <numbers>

namespace tidepool {
namespace {

Pointer pointerOf(const QMouseEvent& event)
{
    return {event.position(), event.modifiers()};
}

/// `pointed` is the entity that the menu was opened on, if any, and `place` where that was.
void addSelectionActions(QMenu& menu, Workspace& workspace, const Selectable& pointed = {},
                         std::optional<glm::vec2> place = {})
{
    workspace.commands().fillMenu(menu, place);
    menu.addSeparator();
    addLinkActions(menu, workspace, pointed);
    menu.addSeparator();
    addEntityWatchActions(menu, workspace.watches(), workspace.selection().current());
}

/// Returns whether the key pans or zooms.
bool steerCamera(EditorCamera& camera, const QKeyEvent& key, const QRectF& view)
{
    const std::optional<QPointF> direction = Nudge::directionOf(key.key());
    if (direction && key.modifiers().testFlag(Qt::ControlModifier))
        camera.pan(toFloat2(*direction * -view.height() / 8));
    else if (key.key() == Qt::Key_Plus || key.key() == Qt::Key_Equal)
        camera.zoom(std::numbers::sqrt2, toFloat2(view.center()));
    else if (key.key() == Qt::Key_Minus)
        camera.zoom(1 / std::numbers::sqrt2, toFloat2(view.center()));
    else
        return false;
    return true;
}

} // namespace

SceneView::SceneView(Workspace& workspace) : GameView(workspace.game().host()), m_workspace(workspace)
{
    setMinimumSize(160, 120);
    // On a laptop the panels leave less room than any game's menus are made for.
    setLeastScreen({640, 360});
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    workspace.commands().addShortcutsTo(this);
    offerWhileFocused(*this, [&workspace](QMenu& menu) { addSelectionActions(menu, workspace); });
    connect(&workspace.commands(), &SceneCommands::frameRequested, this, &SceneView::frameSelection);

    connect(&workspace.selection(), &Selection::changed, this, [this] {
        m_arrows.reset();
        showState();
    });
    connect(&workspace.documents(), &Documents::changed, this, &SceneView::showState);
    connect(&workspace.placing(), &Placing::heldChanged, this, &SceneView::showState);
    connect(&workspace.picking(), &EntityPicking::changed, this, &SceneView::showState);
    connect(&workspace.marks(), &EntityMarks::changed, this,
            [this] { showPicture(pictureFor(m_workspace.game().report())); });
}

void SceneView::setToolSettings(const ToolSettings& settings)
{
    m_settings = settings;
    m_arrows.reset();
    showState();
    emit toolSettingsChanged();
}

const ArrowLayout& SceneView::arrows()
{
    if (!m_arrows)
        m_arrows =
            layOutArrows(m_sight, m_settings.arrows, m_sight.familiesOf(m_workspace.selection().items()));
    return *m_arrows;
}

const Arrow* SceneView::arrowAt(QPointF pixel)
{
    const Arrow* arrow = arrows().arrowAt(pixel);
    // An arrow that is stressed lies on top; any other gives way to what it crosses.
    return arrow && ((arrow->isStressed && !arrow->isHairline) || !m_sight.entityAt(pixel)) ? arrow : nullptr;
}

void SceneView::bringIntoView(EntityRef entity)
{
    const std::optional<ArrowShape::End> end = arrowEndOf(m_sight, entity);
    if (end && !m_sight.projection().screen().contains(end->center))
        m_camera.pan(toFloat2(m_sight.projection().screen().center() - end->center));
}

void SceneView::routeInput(bool toGame)
{
    setSendsInput(toGame);
    m_workspace.game().host().gameThread().setSurveys(!toGame);
    m_navigation.reset();
    m_tools.move(std::nullopt);
    showState();
}

void SceneView::frameSelection()
{
    std::set<EntityRef> entities = m_sight.familiesOf(m_workspace.selection().items());
    if (m_workspace.selection().items().empty()) {
        for (const Survey::Spot& spot : m_sight.survey().spots)
            entities.insert(entities.end(), spot.entity);
    }
    if (const std::optional<Bounds> area = m_sight.areaOf(entities))
        m_camera.frame(*area);
}

/// The report may be of a game that has been replaced, and so the workspace's own is shown.
std::shared_ptr<const DrawList> SceneView::pictureFor(const GameReport&)
{
    const Camera before = m_sight.picture()->camera;
    m_sight.refresh(shrinkage());
    m_arrows.reset();
    m_tools.findHovered();
    // A view that followed the dragged camera would run away from the pointer.
    const bool isInGesture = m_workspace.editing().isInGesture() || m_workspace.playEditing().isInGesture();
    if (isInGesture && m_tools.isDragging() && m_camera.isGames() && m_sight.picture()->camera != before)
        m_camera.set(before);
    update();
    return m_sight.picture();
}

void SceneView::paintOverlay(QPainter& painter)
{
    if (m_sight.projection().screen().isEmpty())
        return;
    if (m_settings.showsGrid && m_workspace.game().state() == PlayState::Stopped)
        m_context.grid().paint(painter);

    const std::set<EntityRef> selected = m_sight.familiesOf(m_workspace.selection().items());
    if (sendsInput() && selected.empty() && !hasTrails(m_workspace))
        return;
    if (const QSize pixels = size() * devicePixelRatioF(); m_overlay.size() != pixels)
        m_overlay = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    m_overlay.setDevicePixelRatio(devicePixelRatioF());
    m_overlay.fill(Qt::transparent);
    QPainter smooth(&m_overlay);
    smooth.setRenderHint(QPainter::Antialiasing);
    paintSmoothly(smooth, selected);
    smooth.end();
    painter.drawImage(QPoint(), m_overlay);
}

void SceneView::paintSmoothly(QPainter& painter, const std::set<EntityRef>& selected)
{
    std::set<EntityRef> hovered = m_sight.familiesOf(m_tools.hovered());
    std::erase_if(hovered, [&](EntityRef entity) { return selected.contains(entity); });
    paintOutlines(painter, m_sight, selected, overlayColors().outline);
    paintTrails(painter, m_sight.projection(), m_workspace);
    if (sendsInput())
        return;
    paintOutlines(painter, m_sight, hovered, overlayColors().accent);
    paintGameFrame(painter, m_sight);
    const bool isPointing = m_tools.pointer() && !m_tools.isPressed() && !m_tools.isAiming();
    const Arrow* hoveredArrow = isPointing ? arrowAt(m_tools.pointer()->pixel) : nullptr;
    paintArrows(painter, m_sight, arrows(), hoveredArrow);
    paintMarkers(painter, m_sight, m_workspace, selected, hovered);
    paintArrowNames(painter, m_sight, arrows(), hoveredArrow);
    m_tools.paint(painter);
    m_drops.paint(painter);
}

bool SceneView::event(QEvent* event)
{
    if (sendsInput())
        return m_drops.handle(*event) || GameView::event(event);
    const bool mayNavigate = !m_tools.isPressed() || event->type() == QEvent::Wheel;
    if (m_drops.handle(*event) || (mayNavigate && m_navigation.handle(*event))) {
        if (m_navigation.takeClick())
            showMenu(pointerOf(static_cast<QMouseEvent&>(*event)));
        showState();
        return true;
    }

    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // Nothing else is to change the scene under a drag.
        if (m_tools.isPressed()) {
            event->accept();
            return true;
        }
        if (!Nudge::directionOf(static_cast<QKeyEvent*>(event)->key()))
            m_tools.endNudge();
        break;
    case QEvent::Enter:
        // So that Esc ends what another panel began.
        if (m_tools.isAiming())
            setFocus();
        break;
    case QEvent::Leave:
        m_tools.move(std::nullopt);
        update();
        break;
    case QEvent::FocusOut:
        m_tools.endNudge();
        m_tools.abortDrag();
        m_navigation.reset();
        showState();
        break;
    default: break;
    }
    return GameView::event(event);
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_tools.press(pointerOf(*event));
    else if (event->button() == Qt::RightButton)
        m_tools.abortDrag();
    showState();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_tools.doubleClick(pointerOf(*event));
    showState();
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    m_tools.move(pointerOf(*event));
    showState();
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_tools.release();
    showState();
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    if (sendsInput())
        return GameView::keyPressEvent(event);
    m_tools.setModifiers(event->modifiers());
    if (event->key() == Qt::Key_Escape) {
        if (!m_tools.cancel())
            m_workspace.selection().clear();
    } else if (event->key() == Qt::Key_Menu && !m_tools.isPressed()) {
        QMenu* menu = makePopupMenu(this);
        addSelectionActions(*menu, m_workspace);
        menu->popup(mapToGlobal(rect().center()));
    } else if ((m_tools.isPressed() || !steerCamera(m_camera, *event, rect())) &&
               !m_tools.nudge(event->key(), event->modifiers())) {
        GameView::keyPressEvent(event);
    }
    showState();
}

void SceneView::keyReleaseEvent(QKeyEvent* event)
{
    m_tools.setModifiers(event->modifiers());
    if (!event->isAutoRepeat())
        m_tools.endNudge();
    showState();
}

void SceneView::showMenu(const Pointer& pointer)
{
    if (m_tools.cancel())
        return;
    QMenu* menu = makePopupMenu(this);
    if (const Arrow* arrow = arrowAt(pointer.pixel))
        addArrowActions(*menu, m_workspace, arrow->link, [this](EntityRef entity) { bringIntoView(entity); });
    else
        fillEntityMenu(*menu, pointer);
    menu->popup(mapToGlobal(pointer.pixel.toPoint()));
}

void SceneView::fillEntityMenu(QMenu& menu, const Pointer& pointer)
{
    Selection& selection = m_workspace.selection();
    const std::vector<Selectable> hits = m_sight.itemsAt(pointer.pixel);
    const auto selectedHit =
        std::ranges::find_if(hits, [&](const Selectable& hit) { return selection.contains(hit); });
    if (!hits.empty() && selectedHit == hits.end())
        selection.select(hits.front());

    addSelectionActions(menu, m_workspace, selectedHit == hits.end() ? Selectable() : *selectedHit,
                        glm::vec2(m_context.placeAt(pointer)));
}

void SceneView::showState()
{
    const bool isAiming = m_tools.isAiming() || m_settings.tool == Tool::Link;
    const Qt::CursorShape shape =
        m_navigation.cursor().value_or(isAiming && !sendsInput() ? Qt::CrossCursor : Qt::ArrowCursor);
    // A blank one is the game's.
    if (cursor().shape() != shape && !(sendsInput() && cursor().shape() == Qt::BlankCursor))
        setCursor(shape);
    update();
}

} // namespace tidepool
