#include "editor/schedule/schedule_panel.h"

#include "editor/project/workspace.h"
#include "editor/schedule/explanation.h"
#include "editor/schedule/schedule_view.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

/// For two plans of one program.
bool haveSameWaits(const Plan& first, const Plan& second)
{
    return std::ranges::all_of(first.ids(), [&](SystemId system) {
        return std::ranges::equal(first.waits(system), second.waits(system), {}, &Wait::on, &Wait::on);
    });
}

} // namespace

SchedulePanel::SchedulePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_view(new ScheduleView),
      m_explanation(new QLabel),
      m_empty(new EmptyState("diagram-3", m_view))
{
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_view, 1);
    column->addWidget(makeFooter());
    m_empty->setText("The systems appear here once the code compiles.");

    connect(&workspace.game(), &RunningGame::updated, this, &SchedulePanel::followGame);
    connect(m_view->scene(), &QGraphicsScene::selectionChanged, this, &SchedulePanel::explainSelection);
    connect(m_view, &ScheduleView::layoutFailed, this, [this] {
        m_empty->setText("Graphviz could not lay out this graph. 'tidepool schedule' prints it as text.");
    });
    connect(m_explanation, &QLabel::linkActivated, this,
            [this](const QString& link) { m_workspace.reveal({m_program->sources, rangeOfLink(link)}); });
}

SchedulePanel::~SchedulePanel()
{
    // The scene reports a change of selection as it goes.
    m_view->scene()->disconnect(this);
}

QWidget* SchedulePanel::makeFooter()
{
    m_explanation->setObjectName("explanation");
    m_explanation->setTextFormat(Qt::RichText);
    m_explanation->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_explanation->setWordWrap(true);
    setLook(m_explanation, "prose");
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(m_explanation);

    auto* footer = new QWidget;
    footer->setFixedHeight(54);
    QBoxLayout* row = makeRow(footer, {10, 2, 4, 2}, 0);
    row->addWidget(scroll, 1);
    const auto addTool = [&](const char* iconName, const char* text, Qt::Key key, const auto& use) {
        QAction* action = makeAction(icon(iconName), text, {key}, this);
        action->setShortcutContext(Qt::WidgetShortcut);
        m_view->addAction(action);
        connect(action, &QAction::triggered, m_view, use);
        row->addWidget(makeToolButton(action));
    };
    addTool("zoom-out", "Zoom out", Qt::Key_Minus, [this] { m_view->zoomBy(1 / 1.25); });
    addTool("zoom-in", "Zoom in", Qt::Key_Plus, [this] { m_view->zoomBy(1.25); });
    addTool("fullscreen", "Fit the graph", Qt::Key_F, [this] { m_view->fit(); });
    return footer;
}

void SchedulePanel::followGame()
{
    const GameReport& report = m_workspace.game().report();
    if (!report.plan || report.plan == m_plan)
        return;
    // Every Play and Stop makes the same plan anew, which should not cost the user their place.
    if (report.program != m_program || !haveSameWaits(*report.plan, *m_plan))
        m_view->showPlan(*report.plan);
    m_program = report.program;
    m_plan = report.plan;
    m_empty->setText(m_plan->size() == 0 ? "This game has no systems." : "");
    explainSelection();
}

void SchedulePanel::explainSelection()
{
    const QGraphicsItem* selected = m_view->scene()->selectedItems().value(0);
    if (const auto* card = qgraphicsitem_cast<const SystemCard*>(selected))
        m_explanation->setText(explainSystem(*m_program, *m_plan, card->system()));
    else if (const auto* arrow = qgraphicsitem_cast<const WaitArrow*>(selected))
        m_explanation->setText(explainWait(*m_program, *m_plan, arrow->earlier(), arrow->later()));
    else
        m_explanation->setText(m_plan->size() == 0 ? QString() : explainPlan(*m_plan));
}

} // namespace tidepool
