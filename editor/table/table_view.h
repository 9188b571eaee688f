#pragma once

#include "core/runtime/inspection.h"

#include <QTableView>

#include <map>

namespace tidepool {

class TableModel;
class Workspace;

/// The table, and what the mouse and the keys do in it.
///
/// It keeps no selection of its own, since its rows move: it paints and changes the one that all panels
/// share.
class TableView final : public QTableView {
    Q_OBJECT

public:
    TableView(TableModel& model, Workspace& workspace);

    /// From the first to before the second.
    std::pair<int, int> rowsInView() const;
    bool isSelected(int row) const;
    /// The selected rows, or all if none is.
    void copy() const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void fitColumns();
    void choose(int row, Qt::KeyboardModifiers modifiers);
    void selectRows(int from, int to);
    /// Of the item that was selected last.
    std::optional<int> currentRow() const;
    void scrollToRow(int row);

    TableModel& m_model;
    Workspace& m_workspace;
    /// By name, so that they last through other queries.
    std::map<std::string, int> m_widths;
    /// Where a run that is chosen with Shift begins.
    std::optional<EntityRef> m_runStart;
    QPoint m_pressedAt;
    bool m_isChoosing = false;
};

} // namespace tidepool
