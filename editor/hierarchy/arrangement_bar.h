#pragma once

#include "editor/hierarchy/model/arrangement.h"
#include "editor/project/edges/edge_watch.h"

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace tidepool {

/// Chooses what the hierarchy is arranged by, remembers that for each game, and keeps the edges up to date.
///
/// It shows only while that is a relationship. One that the code loses is taken up again when it comes back.
class ArrangementBar final : public QWidget {
    Q_OBJECT

public:
    explicit ArrangementBar(Workspace& workspace);

    /// Opens the choices, and shows only in a game that has some. It is for the caller to place.
    QToolButton* button() const { return m_button; }
    /// Null while it goes by parents.
    const std::shared_ptr<const Arrangement>& arrangement() const { return m_arrangement; }
    /// Says where the edge of an entity leads.
    QString noteOn(const Selectable& source, const Selectable& target) const;

signals:
    /// Another relationship, or none, is in use.
    void switched();
    void edgesChanged();

private:
    std::vector<std::string> choices() const;
    void showChoices();
    void choose(const std::string& relationship);
    void followCode();
    void takeEdges(const std::string& relationship);

    Workspace& m_workspace;
    QString m_settingsKey;
    std::string m_chosen;
    QToolButton* m_button;
    QLabel* m_title;
    EdgeWatch m_watch;
    bool m_isSwitching = false;
    std::shared_ptr<const Arrangement> m_arrangement;
};

} // namespace tidepool
