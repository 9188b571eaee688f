#include "editor/schedule/schedule_panel.h"

#include "editor/project/exporting.h"
#include "editor/project/workspace.h"
#include "editor/schedule/legend_strip.h"
#include "editor/schedule/pages/advice_page.h"
#include "editor/schedule/pages/advice_row.h"
#include "editor/schedule/pages/explanation.h"
#include "editor/schedule/pages/linked_text.h"
#include "editor/schedule/pages/schedule_pages.h"
#include "editor/schedule/pages/why_page.h"
#include "editor/schedule/schedule_tool_bar.h"
#include "editor/schedule/schedule_view.h"
#include "editor/theme/icons.h"
#include "editor/theme/switching.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"

#include <QAction>
#include <QBoxLayout>

#include <stdexcept>

namespace tidepool {
namespace {

/// Null if Graphviz fails.
std::shared_ptr<const Diagram> tryDiagram(const std::shared_ptr<const Program>& program,
                                          const std::shared_ptr<const Plan>& plan,
                                          const DiagramFilter& filter, const Plan* before = nullptr)
{
    try {
        return std::make_shared<const Diagram>(program, plan, filter, before);
    } catch (const std::runtime_error&) {
        return nullptr;
    }
}

} // namespace

SchedulePanel::SchedulePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_view(new ScheduleView),
      m_legend(new LegendStrip(*m_view)),
      m_empty(new EmptyState("diagram-3", m_view)),
      m_why(new WhyPage(workspace)),
      m_advice(new AdvicePage(workspace)),
      m_order(new LinkedText(workspace, "orderOfRoutines")),
      m_enlarge(
          makeAction(icon("arrows-fullscreen"), "Enlarge the Schedule", {QKeySequence("Ctrl+F3")}, this))
{
    m_enlarge->setCheckable(true);
    m_order->setContentsMargins(10, 4, 8, 4);
    m_empty->setText("The systems appear here once the code compiles.");
    setFocusProxy(m_view);

    auto* pages = new SchedulePages(m_view);
    QAction* why = pages->addPage("Why", m_why, 3);
    QAction* advice = pages->addPage("Advice", m_advice, 4);
    QAction* order = pages->addPage("Views and handlers", m_order, 2);
    order->setIconText("Order");
    order->setToolTip("The order of views and handlers");
    m_tools = new ScheduleToolBar(*m_view, {why, advice, order}, m_enlarge);

    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_tools);
    column->addWidget(m_legend);
    column->addWidget(pages, 1);

    connect(&workspace.game(), &RunningGame::updated, this, &SchedulePanel::followGame);
    connect(ThemeNews::instance(), &ThemeNews::changed, this, [this] {
        if (m_program)
            m_order->setProse(m_program, listOrderOfRoutines(*m_program));
        refresh();
    });
    connect(m_tools, &ScheduleToolBar::filterChanged, this, &SchedulePanel::layOut);
    connect(m_tools, &ScheduleToolBar::exportWanted, this, &SchedulePanel::askWhereToExport);
    connect(m_enlarge, &QAction::toggled, m_view, &ScheduleView::resetCamera);
    connect(m_view, &ScheduleView::selectionChanged, this, [this, why] {
        if (!m_view->marks().selected.empty())
            why->setChecked(true);
        refresh();
    });
    connect(m_view, &ScheduleView::opened, this, [this](SystemId system) {
        m_workspace.reveal({m_diagram->program->sources, (*m_diagram->plan)[system].declaredAt});
    });
    connect(m_advice, &AdvicePage::considered, this, &SchedulePanel::preview);
    connect(m_advice, &AdvicePage::listed, advice, [advice](int count) {
        advice->setText(count == 0 ? "Advice" : QString("Advice %1").arg(count));
    });
}

SchedulePanel::~SchedulePanel()
{
    // Its rows report that they are hidden as they go.
    m_advice->disconnect(this);
}

void SchedulePanel::followGame()
{
    const GameReport& report = m_workspace.game().report();
    if (report.plan && report.plan != m_plan) {
        m_program = report.program;
        m_plan = report.plan;
        m_tools->setPlan(*m_plan);
        m_order->setProse(m_program, listOrderOfRoutines(*m_program));
        layOut();
    }
    refresh();
}

void SchedulePanel::layOut()
{
    if (!m_plan)
        return;
    m_layout.start(
        [program = m_program, plan = m_plan, filter = m_tools->filter()] {
            return tryDiagram(program, plan, filter);
        },
        [this](const std::shared_ptr<const Diagram>& diagram) {
            if (!diagram) {
                m_empty->setText(
                    "Graphviz could not lay out this graph. 'tidepool schedule' prints it as text.");
                return;
            }
            m_previewLayout.cancel();
            m_diagram = diagram;
            m_view->setDiagram(diagram);
            m_empty->setText(diagram->cards.empty() ? "This game has no systems." : "");
            refresh();
        });
}

void SchedulePanel::refresh()
{
    if (!m_diagram)
        return;
    const GameReport& report = m_workspace.game().report();
    m_view->setCosts(report.program == m_diagram->program ? PlanCosts(*m_diagram->plan, report.costs)
                                                          : PlanCosts());
    m_legend->refresh();
    m_why->describe(*m_diagram, m_view->marks());
    m_advice->follow(m_diagram->program, m_diagram->plan, m_view->marks().costs);
}

void SchedulePanel::preview(const AdviceRow* row)
{
    if (!row) {
        m_previewLayout.cancel();
        m_view->endPreview();
        m_legend->refresh();
        return;
    }
    m_previewLayout.start(
        [now = m_diagram, revision = row->advice().revision, filter = m_tools->filter()] {
            const auto revised = std::make_shared<const Plan>(revision.appliedTo(*now->plan));
            return tryDiagram(now->program, revised, filter, now->plan.get());
        },
        [this, subject = row->advice().system,
         gain = toQString(describeGain(row->advice()))](const std::shared_ptr<const Diagram>& diagram) {
            if (diagram)
                m_view->preview(diagram, subject,
                                gain.isEmpty() ? QString("Preview: this change leaves the waits as they are")
                                               : "Preview: this change " + gain);
        });
}

void SchedulePanel::askWhereToExport(PictureFormat format)
{
    if (!m_diagram) {
        m_workspace.tell("There is no graph to export until the code compiles.");
        return;
    }
    const QString suffix = format == PictureFormat::Svg ? "svg" : "png";
    const auto draw = [this, format] {
        return pictureOf(*m_diagram, m_view->marks().costs, m_workspace.project().title(), format)
            .toStdString();
    };
    askToExportFile(m_workspace, this,
                    {"Export the Schedule", pathText(m_workspace.documents().folder()), "schedule." + suffix,
                     QString("%1 pictures (*.%2)").arg(suffix.toUpper(), suffix), draw});
}

} // namespace tidepool
