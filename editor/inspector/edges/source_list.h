#pragma once

#include "editor/project/edges/edge_watch.h"

#include <QListView>

namespace tidepool {

class SourceModel;

/// The sources of one relationship's edges, a few rows high. A click or Enter selects one, and Delete
/// removes its edge. Only the rows in sight cost anything.
class SourceList final : public QListView {
    Q_OBJECT

public:
    explicit SourceList(Workspace& workspace);

    void present(const EdgeGroup& group);

signals:
    /// The user has come to the end of what is listed, and there is more.
    void exhausted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void follow(const Selectable& source);

    Workspace& m_workspace;
    SourceModel* m_model;
};

} // namespace tidepool
