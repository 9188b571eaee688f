#pragma once

#include "renderer/host/game_view.h"

namespace tidepool {

class Workspace;

/// The game's picture with the selection outlined. While it sends no input, a click selects.
class SceneView final : public GameView {
    Q_OBJECT

public:
    explicit SceneView(Workspace& workspace);

protected:
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Workspace& m_workspace;
};

} // namespace tidepool
