#pragma once

#include "editor/hierarchy/drop_place.h"
#include "editor/hierarchy/hierarchy_delegate.h"
#include "editor/project/scene/entity_carry.h"
#include "editor/project/scene/placing.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QTreeView>

namespace tidepool {

class Workspace;

/// The tree, and what the mouse does in it. It changes nothing: its signals say what the user asks for.
///
/// Its own rows are dragged with plain mouse events, so a drag starts at once however many they are.
class HierarchyView final : public QTreeView {
    Q_OBJECT

public:
    HierarchyView(HierarchyModel& model, Workspace& workspace);

    HierarchyDelegate& delegate() const { return *m_delegate; }
    bool isRenaming() const { return state() == EditingState; }
    /// Leaves the name as it was.
    void stopRenaming();
    /// However often this is called, the rows are laid out once.
    void setUnfolded(const QModelIndex& index, bool isUnfolded);
    /// Lays the rows out now, if that is due.
    void finishLayout() { executeDelayedItemsLayout(); }

signals:
    void buttonClicked(const QModelIndex& index, tidepool::RowButton button);
    void selectionDropped(const tidepool::DropPlace& place);
    void placeablesDropped(const std::vector<tidepool::Placeable>& placeables,
                           const tidepool::DropPlace& place);
    void frameRequested();
    void deselectRequested();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent*) override { stopHovering(); }
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// What the left button is down for.
    enum class Grip : std::uint8_t { Nothing, Row, Dragging, Spent };

    /// Answers a request for an entity with that of a row.
    bool pick(const QModelIndex& index);
    bool pick(const QMouseEvent& event);
    bool clickButton(const QMouseEvent& event);
    /// Shows where a drag at that point would land.
    DropPlace placeAt(QPoint point) const;
    void hover(QPoint point);
    void stopHovering();
    /// Scrolls while a drag is near an edge, and unfolds the row that it rests on.
    void assistDrag();

    HierarchyModel& m_model;
    Workspace& m_workspace;
    HierarchyDelegate* m_delegate;

    EntityCarry m_carry;
    Grip m_grip = Grip::Nothing;
    QPoint m_pointer;
    std::optional<DropPlace> m_place;
    QElapsedTimer m_atPlace;
    QTimer m_assistance;
};

} // namespace tidepool
