#include "editor/hierarchy/hierarchy_view.h"

#include "editor/hierarchy/hierarchy_edits.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/project/workspace.h"

#include <QApplication>
#include <QDropEvent>
#include <QPainter>
#include <QScrollBar>

#include <utility>

namespace tidepool {
namespace {

constexpr std::chrono::milliseconds dragAssistInterval{50};
constexpr int restBeforeUnfoldingMs = 700;
constexpr int scrollingEdge = 16;

/// Whether the entity is selected, or is under one that is.
bool goesWithSelection(const Selection& selection, const authoring::EntityPath& path)
{
    return selection.contains(path) || (!path.isRoot() && goesWithSelection(selection, path.parent()));
}

} // namespace

HierarchyView::HierarchyView(HierarchyModel& model, Workspace& workspace)
    : m_model(model),
      m_workspace(workspace),
      m_delegate(new HierarchyDelegate(model, workspace.marks(), this)),
      m_carry(workspace.selection())
{
    setAccessibleName("Hierarchy");
    setModel(&model);
    setItemDelegate(m_delegate);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(16);
    setAutoScroll(false);
    setVerticalScrollMode(ScrollPerItem);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setAcceptDrops(true);
    viewport()->setAcceptDrops(true);
    viewport()->setAttribute(Qt::WA_Hover);

    m_assistance.setInterval(dragAssistInterval);
    connect(&m_assistance, &QTimer::timeout, this, &HierarchyView::assistDrag);
    connect(&workspace.marks(), &EntityMarks::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.picking(), &EntityPicking::changed, this, [this] {
        viewport()->setCursor(m_workspace.picking().isActive() ? Qt::CrossCursor : Qt::ArrowCursor);
    });
}

void HierarchyView::stopRenaming()
{
    if (QWidget* field = isRenaming() ? indexWidget(currentIndex()) : nullptr)
        closeEditor(field, QAbstractItemDelegate::NoHint);
}

void HierarchyView::setUnfolded(const QModelIndex& index, bool isUnfolded)
{
    if (isExpanded(index) == isUnfolded)
        return;
    scheduleDelayedItemsLayout();
    setExpanded(index, isUnfolded);
}

bool HierarchyView::clickButton(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.pos());
    const std::optional<RowButton> button = m_delegate->buttonAt(index, visualRect(index), event.pos());
    if (!button || event.button() != Qt::LeftButton)
        return false;
    m_grip = Grip::Spent;
    emit buttonClicked(index, *button);
    return true;
}

bool HierarchyView::pick(const QModelIndex& index)
{
    const Selectable& item = m_model.itemAt(index);
    if (!m_workspace.picking().isActive() || !isEntity(item))
        return false;
    m_workspace.picking().deliver(m_workspace.scene().itemOf(item));
    return true;
}

bool HierarchyView::pick(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.pos());
    // To the left of a row it is still folded and unfolded.
    if (event.button() != Qt::LeftButton || event.pos().x() < visualRect(index).left() || !pick(index))
        return false;
    m_grip = Grip::Spent;
    return true;
}

QItemSelectionModel::SelectionFlags HierarchyView::selectionCommand(const QModelIndex& index,
                                                                    const QEvent* event) const
{
    // The selection is what the entity is asked for.
    return m_workspace.picking().isActive() ? QItemSelectionModel::NoUpdate
                                            : QTreeView::selectionCommand(index, event);
}

void HierarchyView::mousePressEvent(QMouseEvent* event)
{
    if (m_grip == Grip::Dragging) {
        m_grip = Grip::Spent;
        stopHovering();
        return;
    }
    m_grip = Grip::Nothing;
    if (pick(*event) || clickButton(*event))
        return;
    m_carry.prepare();
    QTreeView::mousePressEvent(event);
    const QModelIndex index = indexAt(event->pos());
    const bool isMovable =
        m_model.pathAt(index) || (m_workspace.game().acceptsEdits() && index.isValid() &&
                                  std::holds_alternative<EntityRef>(m_model.itemAt(index)));
    if (event->button() == Qt::LeftButton && isMovable && selectionModel()->isSelected(index)) {
        m_grip = Grip::Row;
        m_pointer = event->pos();
    }
}

void HierarchyView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grip == Grip::Nothing || !event->buttons().testFlag(Qt::LeftButton))
        return QTreeView::mouseMoveEvent(event);
    if (m_grip == Grip::Row &&
        (event->pos() - m_pointer).manhattanLength() >= QApplication::startDragDistance())
        m_grip = Grip::Dragging;
    if (m_grip != Grip::Dragging)
        return;
    // Above and below the tree, a drag scrolls it.
    m_carry.move(event->globalPosition().toPoint(), event->pos().x() < 0 || event->pos().x() >= width());
    hover(event->pos());
}

void HierarchyView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_grip == Grip::Spent && event->button() != Qt::LeftButton)
        return;
    const DropPlace place = placeAt(event->pos());
    const Grip grip = std::exchange(m_grip, Grip::Nothing);
    if (grip == Grip::Nothing || grip == Grip::Row)
        return QTreeView::mouseReleaseEvent(event);
    m_carry.drop();
    stopHovering();
    if (grip != Grip::Dragging || !viewport()->rect().contains(event->pos()))
        return;
    emit selectionDropped(place);
}

void HierarchyView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (clickButton(*event))
        return;
    const QModelIndex index = indexAt(event->pos());
    if (isEntity(m_model.itemAt(index)) && event->button() == Qt::LeftButton &&
        event->pos().x() >= visualRect(index).left())
        emit frameRequested();
    else
        QTreeView::mouseDoubleClickEvent(event);
}

void HierarchyView::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !isRenaming()) {
        if (!m_workspace.picking().isActive())
            emit frameRequested();
        pick(currentIndex());
    } else if (event->key() != Qt::Key_Escape) {
        const QPersistentModelIndex before = currentIndex();
        QTreeView::keyPressEvent(event);
        // Automatic scrolling is off, or rows that come and go would move the view.
        if (before != currentIndex())
            scrollTo(currentIndex());
    } else if (m_grip == Grip::Dragging) {
        m_grip = Grip::Spent;
        stopHovering();
    } else if (m_workspace.picking().isActive()) {
        m_workspace.picking().cancel();
    } else {
        emit deselectRequested();
    }
}

void HierarchyView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!m_workspace.placing().placeablesIn(*event->mimeData()).empty());
}

void HierarchyView::dragMoveEvent(QDragMoveEvent* event)
{
    hover(event->position().toPoint());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void HierarchyView::dropEvent(QDropEvent* event)
{
    stopHovering();
    // A file manager would delete what it thinks was moved.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    emit placeablesDropped(m_workspace.placing().placeablesIn(*event->mimeData()),
                           placeAt(event->position().toPoint()));
}

DropPlace HierarchyView::placeAt(QPoint point) const
{
    if (const Arrangement* arrangement = m_model.arrangement()) {
        DropPlace place = linkDropPlaceAt(*this, m_model, point);
        // What is dragged in is not linked, so it lands at the top.
        if (m_grip != Grip::Dragging)
            return {.mark = viewport()->rect()};
        place.isPossible = canRelinkSelection(m_workspace, arrangement->relationship, place.target);
        return place;
    }
    return m_workspace.game().state() == PlayState::Stopped ? dropPlaceAt(*this, m_model, point)
                                                            : liveDropPlaceAt(*this, m_model, point);
}

void HierarchyView::hover(QPoint point)
{
    m_pointer = point;
    std::optional<DropPlace> place;
    if (viewport()->rect().contains(point)) {
        place = placeAt(point);
        if (m_grip == Grip::Dragging && place->slot &&
            goesWithSelection(m_workspace.selection(), place->slot->parent))
            place->isPossible = false;
    }
    if (!place || !m_place || place->mark != m_place->mark) {
        m_atPlace.start();
        viewport()->update();
    }
    m_place = std::move(place);
    if (!m_assistance.isActive())
        m_assistance.start();
}

void HierarchyView::stopHovering()
{
    m_carry.cancel();
    m_place.reset();
    m_assistance.stop();
    viewport()->update();
}

void HierarchyView::assistDrag()
{
    // The further the pointer is beyond the edge, the faster.
    const int above = scrollingEdge - m_pointer.y();
    const int below = m_pointer.y() - (viewport()->height() - scrollingEdge);
    const int rows = above > 0 ? -1 - above / scrollingEdge : below > 0 ? 1 + below / scrollingEdge : 0;
    verticalScrollBar()->setValue(verticalScrollBar()->value() + rows);

    if (m_place && m_place->isPossible && !m_place->isBetweenRows &&
        m_atPlace.hasExpired(restBeforeUnfoldingMs))
        expand(indexAt(m_pointer));
    hover(m_pointer);
}

void HierarchyView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (m_place) {
        QPainter painter(viewport());
        m_place->paint(painter);
    }
}

} // namespace tidepool
