#pragma once

#include "editor/viewport/tools/tool_settings.h"

#include <QWidget>

class QToolButton;

namespace tidepool {

class SceneView;
class Workspace;

/// Chooses the view's tool, how that snaps, the arrows and the camera. What is chosen is remembered.
class ViewportToolBar final : public QWidget {
    Q_OBJECT

public:
    /// `middle` takes the room between the tools and the camera's buttons.
    ViewportToolBar(Workspace& workspace, SceneView& view, QWidget* middle);

private:
    QWidget* makeTools();
    QWidget* makeOptions();
    QWidget* makeCameraButtons();
    QToolButton* makeToggle(const QString& iconName, const QString& name, const QString& explanation,
                            bool ToolSettings::* option);
    QToolButton* makeCellMenu();
    QToolButton* makeArrowMenu();
    void showCamera();

    Workspace& m_workspace;
    SceneView& m_view;
    ToolSettings m_settings;
    QAction* m_gameCamera = nullptr;
    QAction* m_resetZoom = nullptr;
};

} // namespace tidepool
