#include "editor/viewport/viewport_tool_bar.h"

#include "editor/project/settings/game_settings.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/viewport/arrows/arrow_menus.h"
#include "editor/viewport/scene_view.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/menus.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

namespace tidepool {
namespace {

QToolButton* makeMenuButton(QAction* opener, QMenu* menu)
{
    QToolButton* button = makeToolButton(opener);
    QObject::connect(opener, &QAction::triggered, menu,
                     [menu, button] { menu->popup(cornerUnder(*button)); });
    return button;
}

} // namespace

ViewportToolBar::ViewportToolBar(Workspace& workspace, SceneView& view, QWidget* middle)
    : m_workspace(workspace), m_view(view)
{
    QBoxLayout* row = makeRow(this, {}, 6);
    row->addWidget(makeTools());
    row->addWidget(makeOptions());
    row->addSpacing(4);
    row->addWidget(middle, 1);
    row->addStretch();
    row->addWidget(makeCameraButtons());
    view.setToolSettings(m_settings);

    connect(&view.camera(), &EditorCamera::changed, this, &ViewportToolBar::showCamera);
    connect(&workspace.game(), &RunningGame::updated, this, &ViewportToolBar::showCamera);
    showCamera();
}

QWidget* ViewportToolBar::makeTools()
{
    auto* tools = new QActionGroup(this);
    const auto makeTool = [&](Tool tool, const QString& iconName, const QString& name, Qt::Key key) {
        QAction* action = addChoice(*tools, makeAction(icon(iconName), name + " Tool", {key}, this),
                                    tool == m_settings.tool);
        connect(action, &QAction::triggered, this, [this, tool] {
            m_settings.tool = tool;
            m_view.setToolSettings(m_settings);
            m_workspace.placing().hold(std::nullopt);
        });
        return makeToolButton(action);
    };
    return makeButtonGroup({makeTool(Tool::Select, "bounding-box", "Select", Qt::Key_Q),
                            makeTool(Tool::Move, "arrows-move", "Move", Qt::Key_W),
                            makeTool(Tool::Rotate, "arrow-repeat", "Rotate", Qt::Key_E),
                            makeTool(Tool::Scale, "arrows-angle-expand", "Scale", Qt::Key_R),
                            makeTool(Tool::Link, "link-45deg", "Link", Qt::Key_L)});
}

QWidget* ViewportToolBar::makeOptions()
{
    return makeButtonGroup(
        {makeToggle("compass", "Local", "move along the entity's own axes, and not the world's",
                    &ToolSettings::isLocal),
         makeToggle("bullseye", "Pivots",
                    "turn and scale each entity in its place, and not about the centre of all",
                    &ToolSettings::usesPivots),
         makeToggle("magnet", "Snap", "to the grid, to 15° and to 0.1 of scale. Ctrl does the opposite",
                    &ToolSettings::snaps),
         makeToggle("grid-3x3", "Grid", "show its lines", &ToolSettings::showsGrid), makeCellMenu(),
         makeArrowMenu()});
}

QToolButton* ViewportToolBar::makeToggle(const QString& iconName, const QString& name,
                                         const QString& explanation, bool ToolSettings::* option)
{
    const QString key = "viewport/" + name.toLower();
    m_settings.*option = QSettings().value(key, m_settings.*option).toBool();
    QAction* action = makeAction(icon(iconName), name, {}, this);
    action->setToolTip(name + ": " + explanation);
    action->setCheckable(true);
    action->setChecked(m_settings.*option);
    connect(action, &QAction::toggled, this, [this, key, option](bool isOn) {
        QSettings().setValue(key, isOn);
        m_settings.*option = isOn;
        m_view.setToolSettings(m_settings);
    });
    return makeToolButton(action);
}

QToolButton* ViewportToolBar::makeCellMenu()
{
    // What a unit is differs from game to game.
    const QString key = settingsGroupOf(m_workspace.documents().game()) + "/cell";
    const double stored = QSettings().value(key).toDouble();
    auto* menu = new QMenu(this);
    auto* cells = new QActionGroup(menu);
    for (const double cell : {0.0, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 8.0, 10.0, 16.0, 32.0, 64.0}) {
        QAction* action = addChoice(
            *cells, menu->addAction(cell == 0 ? "Follow the Zoom" : QString("Cells of %1").arg(cell)),
            cell == 0 || cell == stored);
        if (cell == stored)
            m_settings.cell = cell;
        connect(action, &QAction::triggered, this, [this, key, cell] {
            QSettings().setValue(key, cell);
            m_settings.cell = cell;
            m_view.setToolSettings(m_settings);
        });
    }
    return makeMenuButton(makeAction(icon("chevron-down"), "Size of the Grid", {}, this), menu);
}

QToolButton* ViewportToolBar::makeArrowMenu()
{
    auto* choices = new ArrowChoices(m_workspace, this);
    m_settings.arrows = choices->settings();
    connect(choices, &ArrowChoices::changed, this, [this, choices] {
        m_settings.arrows = choices->settings();
        m_view.setToolSettings(m_settings);
    });
    QAction* opener = makeAction(icon("share"), "Arrows", {}, this);
    opener->setToolTip("Arrows: which relationships and references are drawn");
    return makeMenuButton(opener, choices);
}

QWidget* ViewportToolBar::makeCameraButtons()
{
    QAction* frame = makeAction(icon("fullscreen"), "Frame", {}, this);
    frame->setToolTip("Show the selection, or everything (F)");
    connect(frame, &QAction::triggered, &m_view, &SceneView::frameSelection);

    m_resetZoom = makeAction({}, "Reset Zoom", {QKeySequence("Ctrl+0")}, this);
    connect(m_resetZoom, &QAction::triggered, &m_view.camera(), &EditorCamera::resetZoom);
    QToolButton* zoom = makeToolButton(m_resetZoom, Qt::ToolButtonTextOnly);
    zoom->setFont(interfaceFont(12));
    zoom->setFixedWidth(52);

    m_gameCamera = makeAction(icon("camera-video"), "Game Camera", {}, this);
    m_gameCamera->setToolTip("Look through the game's camera, and not the editor's");
    m_gameCamera->setCheckable(true);
    connect(m_gameCamera, &QAction::triggered, &m_view.camera(), &EditorCamera::useGames);
    return makeButtonGroup({zoom, makeToolButton(frame), makeToolButton(m_gameCamera)});
}

void ViewportToolBar::showCamera()
{
    const double percent = m_view.camera().magnification() * 100;
    m_resetZoom->setIconText(percent < 1000 ? QString("%1%").arg(percent, 0, 'f', percent < 10 ? 1 : 0)
                                            : QString("%1×").arg(percent / 100, 0, 'f', 0));
    m_gameCamera->setChecked(m_view.camera().isGames());
}

} // namespace tidepool
