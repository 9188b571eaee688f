#pragma once

#include <QObject>

class QAction;
class QModelIndex;

namespace tidepool {

class HierarchyModel;
class HierarchyView;
class Workspace;

/// Does without the mouse what a drag of the selected rows does, and ends as that: in the tree's signal.
class RowMoves final : public QObject {
public:
    RowMoves(HierarchyView& tree, const HierarchyModel& model, Workspace& workspace);

    /// Asks for the new parent.
    QAction* moveUnderAction() const { return m_moveUnder; }

private:
    enum class Way : std::uint8_t { Up, Down, In, Out };

    void move(Way way);
    void dropAmong(const QModelIndex& parent, int position);
    void askForParent();

    HierarchyView& m_tree;
    const HierarchyModel& m_model;
    Workspace& m_workspace;
    QAction* m_moveUnder;
};

} // namespace tidepool
