#include "editor/profiler/profiler_panel.h"

#include "core/runtime/profile/chrome_trace.h"
#include "editor/profiler/bar_look.h"
#include "editor/profiler/cost_table.h"
#include "editor/profiler/history_chart.h"
#include "editor/profiler/timeline_view.h"
#include "editor/project/exporting.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDir>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>
#include <sstream>

namespace tidepool {
namespace {

/// Slow enough to read, and it gives the window time to paint the frame that is then shown.
constexpr std::chrono::milliseconds profilerPace{200};
/// How far a playing game may be ahead of its window.
constexpr std::size_t mostSamplesUnpainted = 8;

std::chrono::nanoseconds frameBudgetOf(const QScreen& screen)
{
    return std::chrono::nanoseconds(static_cast<std::int64_t>(1e9 / std::max(screen.refreshRate(), 30.0)));
}

} // namespace

ProfilerPanel::ProfilerPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_ticks(makeAction({}, "Ticks", {}, this)),
      m_frames(makeAction({}, "Frames", {}, this)),
      m_follow(makeAction(icon("broadcast"), "Live", {}, this)),
      m_slowest(makeAction(icon("hourglass-split"), "Slowest", {}, this)),
      m_export(makeAction(icon("download"), "Export Trace…", {}, this)),
      m_title(new ElidedLabel({}, "title")),
      m_chart(new HistoryChart),
      m_timeline(new TimelineView),
      m_costs(new CostTable)
{
    auto* page = new QWidget;
    page->setMinimumHeight(160);
    makeColumn(page)->addWidget(m_body = makeBody());
    m_empty = new EmptyState("speedometer2", page);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeToolBar());
    column->addWidget(page, 1);

    m_pace.setSingleShot(true);
    m_pace.setInterval(profilerPace);
    connect(&m_pace, &QTimer::timeout, this, &ProfilerPanel::refresh);
    connect(&workspace.game(), &RunningGame::updated, this, [this] {
        if (isVisible() && !m_pace.isActive())
            m_pace.start();
    });
    connect(m_chart, &HistoryChart::picked, this, &ProfilerPanel::hold);
    connect(m_timeline, &TimelineView::systemPicked, m_costs, &CostTable::select);
    connect(m_costs, &CostTable::selectionChanged, this, &ProfilerPanel::presentTimeline);
    connect(m_costs, &CostTable::declarationWanted, this,
            [this](SourceRange range) { m_workspace.reveal({m_profile->program().sources, range}); });
    refresh();
}

QWidget* ProfilerPanel::makeToolBar()
{
    auto* kinds = new QActionGroup(this);
    for (QAction* kind : {m_ticks, m_frames})
        kinds->addAction(kind)->setCheckable(true);
    m_ticks->setChecked(true);
    m_follow->setCheckable(true);
    m_follow->setToolTip("Follow the newest; picking one in the chart holds it still");
    m_slowest->setToolTip("Jump to the slowest in the chart");
    m_export->setToolTip("Save all that the chart has as a trace for Perfetto");
    m_title->setObjectName("examined");
    connect(kinds, &QActionGroup::triggered, this, &ProfilerPanel::follow);
    connect(m_follow, &QAction::triggered, this, &ProfilerPanel::refresh);
    connect(m_slowest, &QAction::triggered, this, &ProfilerPanel::holdSlowest);
    connect(m_export, &QAction::triggered, this, &ProfilerPanel::askToExport);

    auto* bar = new QWidget;
    QBoxLayout* row = makeRow(bar, {8, 2, 8, 4});
    row->addWidget(makeToolButton(m_ticks, Qt::ToolButtonTextOnly));
    row->addWidget(makeToolButton(m_frames, Qt::ToolButtonTextOnly));
    row->addSpacing(8);
    row->addWidget(m_title, 1);
    for (QAction* action : {m_follow, m_slowest, m_export})
        row->addWidget(makeToolButton(action, Qt::ToolButtonTextBesideIcon));
    return bar;
}

QWidget* ProfilerPanel::makeBody()
{
    auto* lanes = new QScrollArea;
    lanes->setWidgetResizable(true);
    lanes->setFocusPolicy(Qt::NoFocus);
    lanes->setMinimumHeight(24);
    lanes->setWidget(m_timeline);
    auto* pictures = new QWidget;
    QBoxLayout* column = makeColumn(pictures, {8, 0, 4, 0});
    column->addWidget(m_chart);
    column->addSpacing(4);
    column->addWidget(lanes, 1);
    column->addWidget(new BarLegend);

    auto* splitter = new QSplitter;
    splitter->addWidget(pictures);
    splitter->addWidget(m_costs);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({470, 440});
    return splitter;
}

void ProfilerPanel::showEvent(QShowEvent*)
{
    refresh();
}

void ProfilerPanel::refresh()
{
    if (m_profile != m_workspace.game().profile() || !m_profile) {
        m_profile = m_workspace.game().profile();
        m_follow->setChecked(true);
    }
    if (m_profile && showsFrames())
        m_chart->present("Frame", m_profile->frames(), frameBudgetOf(*screen()));
    else if (m_profile)
        m_chart->present("Tick", m_profile->ticks(), m_profile->tickBudget());
    if (m_profile && m_follow->isChecked())
        present(newest());

    const bool hasSamples = !m_chart->samples().empty();
    m_body->setVisible(hasSamples);
    for (QAction* action : {m_follow, m_slowest, m_export})
        action->setEnabled(hasSamples);
    m_empty->setText(hasSamples ? ""
                     : m_workspace.game().state() == PlayState::Stopped || showsFrames()
                         ? "Play the game to see where its time goes."
                         : "No tick has run yet. Frames shows what local code takes.");
}

bool ProfilerPanel::showsFrames() const
{
    return m_frames->isChecked();
}

Examined ProfilerPanel::examine(std::uint64_t serial) const
{
    return showsFrames() ? Examined::ofFrame(*m_profile, serial) : Examined::ofTick(*m_profile, serial);
}

Examined ProfilerPanel::newest() const
{
    const std::vector<SampleSummary>& samples = m_chart->samples();
    if (samples.empty())
        return {};
    const bool isPlaying = m_workspace.game().state() == PlayState::Playing;
    for (std::size_t back = 0; isPlaying && back < std::min(samples.size(), mostSamplesUnpainted); ++back) {
        Examined examined = examine(samples.back().serial - back);
        if (examined.frame && examined.frame->rendering)
            return examined;
    }
    return examine(samples.back().serial);
}

void ProfilerPanel::hold(std::uint64_t serial)
{
    Examined examined = examine(serial);
    if (!examined.sample())
        return;
    m_follow->setChecked(false);
    present(std::move(examined));
}

void ProfilerPanel::holdSlowest()
{
    refresh();
    if (!m_chart->samples().empty())
        hold(std::ranges::max(m_chart->samples(), {}, &SampleSummary::time).serial);
}

void ProfilerPanel::follow()
{
    m_follow->setChecked(true);
    m_timeline->fit();
    refresh();
}

void ProfilerPanel::present(Examined examined)
{
    m_examined = std::move(examined);
    m_title->setText(m_examined.title());
    m_chart->setMarked(m_examined.sample() ? std::optional(m_examined.sample()->serial) : std::nullopt);
    m_costs->present(m_examined, m_profile->program());
    presentTimeline();
}

void ProfilerPanel::presentTimeline()
{
    std::vector<TimelineLane> lanes;
    if (m_examined.tick) {
        lanes = timelineOf(*m_examined.tick, m_examined.runs, m_profile->program());
        if (const std::optional<SystemId> system = m_costs->selectedSystem())
            lanes.insert(lanes.begin() + 1, laneOf(*system, m_examined.runs, m_profile->program()));
    } else if (m_examined.frame) {
        lanes = timelineOf(*m_examined.frame, m_profile->program());
    }
    m_timeline->present(std::move(lanes));
}

void ProfilerPanel::askToExport()
{
    // Now, since a game that plays will have moved on by the time a name is chosen.
    std::ostringstream trace;
    writeChromeTrace(*m_profile, trace);
    askToExportFile(m_workspace, this,
                    {"Export a Trace", QDir::homePath(), "trace.json", "Chrome trace (*.json)",
                     [json = std::move(trace).str()] { return json; }});
}

} // namespace tidepool
