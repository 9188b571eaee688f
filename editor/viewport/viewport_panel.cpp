#include "editor/viewport/viewport_panel.h"

#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/viewport/advice_note.h"
#include "editor/viewport/scene_view.h"
#include "editor/viewport/viewport_tool_bar.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"
#include "editor/widgets/menus.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace tidepool {
namespace {

/// Shows as many whole sentences as there is room for, and all of them as its tooltip.
class HintLabel final : public QLabel {
public:
    HintLabel()
    {
        setLook(this, "faint");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        QString shown = text();
        while (!shown.isEmpty() && fontMetrics().horizontalAdvance(shown) > width())
            shown.truncate(shown.lastIndexOf(". ") + 1);
        QPainter(this).drawText(rect(), Qt::AlignVCenter, shown);
    }
};

} // namespace

ViewportPanel::ViewportPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_view(new SceneView(workspace)),
      m_frame(new QWidget),
      m_gameMode(makeAction(icon("controller"), "Game", {QKeySequence("Ctrl+1")}, this)),
      m_selectMode(makeAction(icon("cursor"), "Select", {QKeySequence("Ctrl+2")}, this)),
      m_enlarge(makeAction(icon("arrows-fullscreen"), "Enlarge the Viewport", {QKeySequence("Ctrl+Shift+F1")},
                           this)),
      m_hint(new HintLabel),
      m_empty(new EmptyState("aspect-ratio", m_frame))
{
    setLook(this, "panel");
    setFocusProxy(m_view);
    makeColumn(m_frame, {2, 2, 2, 2})->addWidget(m_view);
    setLook(m_empty, "overlay");
    new AdviceNote(workspace, m_view);

    QBoxLayout* bar = makeRow(nullptr, {6, 3, 6, 2}, 6);
    bar->addWidget(makeSwitch());
    bar->addWidget(new ViewportToolBar(workspace, *m_view, m_hint), 1);
    m_enlarge->setCheckable(true);
    bar->addWidget(makeToolButton(m_enlarge));
    QBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(m_frame, 1);

    connect(&workspace.game(), &RunningGame::stateChanged, this, &ViewportPanel::followState);
    connect(&workspace.game(), &RunningGame::started, this, &ViewportPanel::followState);
    connect(&workspace.game(), &RunningGame::updated, this, &ViewportPanel::explainEmptiness);
    connect(&workspace.project(), &Project::compiled, this, &ViewportPanel::explainEmptiness);
    connect(&workspace.placing(), &Placing::heldChanged, this, [this] {
        m_view->sendsInput() && m_workspace.placing().held() ? routeInput(false) : showHint();
    });
    connect(&workspace.picking(), &EntityPicking::changed, this,
            [this] { routeInput(m_view->sendsInput() && !m_workspace.picking().isActive()); });
    connect(m_view, &SceneView::toolSettingsChanged, this, &ViewportPanel::showHint);
    followState();
}

QWidget* ViewportPanel::makeSwitch()
{
    QList<QToolButton*> buttons;
    auto* modes = new QActionGroup(this);
    for (QAction* mode : {m_gameMode, m_selectMode})
        buttons << makeToolButton(addChoice(*modes, mode), Qt::ToolButtonTextBesideIcon);
    connect(modes, &QActionGroup::triggered, this, [this](const QAction* mode) {
        routeInput(mode == m_gameMode);
        m_view->setFocus();
    });
    return makeButtonGroup(buttons);
}

void ViewportPanel::followState()
{
    const PlayState state = m_workspace.game().state();
    m_gameMode->setEnabled(m_workspace.game().acceptsEdits());
    setLook(m_frame, state == PlayState::Playing  ? "framePlaying"
                     : state == PlayState::Paused ? "framePaused"
                                                  : "panel");
    routeInput(state == PlayState::Playing);
}

void ViewportPanel::routeInput(bool toGame)
{
    (toGame ? m_gameMode : m_selectMode)->setChecked(true);
    m_view->routeInput(toGame);
    showHint();
}

void ViewportPanel::showHint()
{
    if (m_view->sendsInput())
        m_hint->setText("The game has the keys. Ctrl+2 takes them and the mouse back.");
    else if (m_workspace.picking().isActive())
        m_hint->setText("Click an entity. Esc cancels.");
    else if (const std::optional<Placeable>& held = m_workspace.placing().held())
        m_hint->setText(QString("Click to place. Esc stops. Drag to paint with %1.").arg(held->name));
    else if (m_view->toolSettings().tool == Tool::Link)
        m_hint->setText("Drag to link. Go from one entity to another.");
    else if (m_view->toolSettings().tool == Tool::Rotate)
        m_hint->setText("Drag the ring. It turns the selection.");
    else if (m_view->toolSettings().tool == Tool::Scale)
        m_hint->setText("Drag a square. It scales the selection.");
    else if (m_workspace.game().state() == PlayState::Stopped)
        m_hint->setText("Drag to move. The wheel zooms. The middle button pans.");
    else
        m_hint->setText("Click to select. Drag to move.");
    m_hint->setToolTip(m_hint->text());
}

void ViewportPanel::explainEmptiness()
{
    const std::shared_ptr<const Program>& program = m_workspace.game().report().program;
    m_hint->setVisible(m_workspace.project().lastGoodProgram() != nullptr);
    if (m_workspace.project().hasErrors() && !m_workspace.project().lastGoodProgram())
        m_empty->setText("The game appears here once its code compiles.");
    else if (program && program->views.empty())
        m_empty->setText("This game has no view, so nothing is drawn.\nIts entities are in the hierarchy.");
    else
        m_empty->setText({});
}

} // namespace tidepool
