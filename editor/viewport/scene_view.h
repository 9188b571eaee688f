#pragma once

#include "editor/viewport/arrows/arrow_layout.h"
#include "editor/viewport/editor_camera.h"
#include "editor/viewport/navigation.h"
#include "editor/viewport/tools/drop_zone.h"
#include "editor/viewport/tools/toolbox.h"
#include "renderer/host/game_view.h"

#include <QImage>

namespace tidepool {

/// The game's picture under the editor's overlays. While it sends the game no input, it passes the
/// mouse and keys to the camera and the tools.
class SceneView final : public GameView {
    Q_OBJECT

public:
    explicit SceneView(Workspace& workspace);

    const Sight& sight() const { return m_sight; }
    EditorCamera& camera() { return m_camera; }
    const ArrowLayout& arrows();
    const ToolSettings& toolSettings() const { return m_settings; }
    void setToolSettings(const ToolSettings& settings);
    void routeInput(bool toGame);
    /// With nothing selected, it shows all there is.
    void frameSelection();

signals:
    void toolSettingsChanged();

protected:
    std::shared_ptr<const DrawList> pictureFor(const GameReport& report) override;
    void paintOverlay(QPainter& painter) override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void paintSmoothly(QPainter& painter, const std::set<EntityRef>& selected);
    /// Null if there is none, or an entity is meant.
    const Arrow* arrowAt(QPointF pixel);
    void bringIntoView(EntityRef entity);
    void showMenu(const Pointer& pointer);
    void fillEntityMenu(QMenu& menu, const Pointer& pointer);
    void showState();

    Workspace& m_workspace;
    ToolSettings m_settings;
    Sight m_sight{m_workspace};
    ToolContext m_context{m_workspace, m_sight, m_settings, *this};
    EditorCamera m_camera{m_workspace, m_sight};
    Navigation m_navigation{m_camera};
    Toolbox m_tools{m_context};
    DropZone m_drops{m_context};
    /// Worked out when first needed.
    std::optional<ArrowLayout> m_arrows;
    /// Qt smooths lines on an image, but not in OpenGL without multisampling.
    QImage m_overlay;
};

} // namespace tidepool
