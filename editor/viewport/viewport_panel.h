#pragma once

#include <QWidget>

class QLabel;

namespace tidepool {

class EmptyState;
class SceneView;
class Workspace;

/// The game's picture, under its tools and the switch that gives the mouse and keys to the game or to them.
class ViewportPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(Workspace& workspace);

    /// Checkable. The window does the enlarging.
    QAction* enlargeAction() const { return m_enlarge; }

private:
    QWidget* makeSwitch();
    void followState();
    void routeInput(bool toGame);
    void showHint();
    void explainEmptiness();

    Workspace& m_workspace;
    SceneView* m_view;
    QWidget* m_frame;
    QAction* m_gameMode;
    QAction* m_selectMode;
    QAction* m_enlarge;
    QLabel* m_hint;
    EmptyState* m_empty;
};

} // namespace tidepool
