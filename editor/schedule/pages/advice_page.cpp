#include "editor/schedule/pages/advice_page.h"

#include "core/authoring/code/system_fixes.h"
#include "editor/project/workspace.h"
#include "editor/schedule/pages/advice_row.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

constexpr std::size_t mostAdviceListed = 30;
constexpr std::chrono::seconds rankingPace(2);

SystemCosts costsToAdviseOn(const PlanCosts& costs)
{
    SystemCosts measured{.threads = costs.threads};
    if (costs.hasTimes()) {
        for (const SystemCost& cost : costs.recent.systems)
            measured.systems.push_back({cost.time, cost.rowsScanned, cost.entities});
    }
    return measured;
}

} // namespace

AdvicePage::AdvicePage(Workspace& workspace)
    : m_workspace(workspace), m_heading(makeLabel({}, "faint")), m_list(makeColumn())
{
    m_heading->setObjectName("adviceHeading");
    m_heading->setWordWrap(true);
    m_heading->setContentsMargins(10, 4, 6, 2);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_heading);
    column->addLayout(m_list);
    column->addStretch();
}

void AdvicePage::follow(const std::shared_ptr<const Program>& program,
                        const std::shared_ptr<const Plan>& plan, const PlanCosts& costs)
{
    const bool isDue = costs.hasTimes() && isVisible() && m_nextRanking.hasExpired() && !m_ranking.isBusy();
    if (plan == m_plan && costs.hasTimes() == m_hasTimes && !isDue)
        return;
    if (plan != m_plan)
        clear();
    m_program = program;
    m_plan = plan;
    m_hasTimes = costs.hasTimes();
    m_nextRanking.setRemainingTime(rankingPace);
    m_ranking.start(
        [program, plan, measured = costsToAdviseOn(costs)] { return adviseOn(*program, *plan, measured); },
        [this](const std::vector<Advice>& ranking) { list(ranking); });
}

void AdvicePage::list(const std::vector<Advice>& ranking)
{
    if (ranking.empty())
        m_heading->setText("No advice: no wait here looks needless.");
    else
        m_heading->setText(QString(m_hasTimes ? "Ranked by an estimate of the time saved."
                                              : "Play to rank these by an estimate of the time saved.") +
                           " Point at one to preview it.");
    emit listed(static_cast<int>(ranking.size()));

    const std::span<const Advice> best(ranking.data(), std::min(ranking.size(), mostAdviceListed));
    const auto titleOf = [](const AdviceRow* row) { return row->advice().title; };
    // Nothing may move from under the pointer, which could be about to click Fix.
    if (m_considered || std::ranges::equal(m_rows, best, {}, titleOf, &Advice::title)) {
        for (AdviceRow* row : m_rows) {
            if (const auto same = std::ranges::find(ranking, titleOf(row), &Advice::title);
                same != ranking.end())
                row->setAdvice(*same);
        }
        return;
    }
    clear();
    for (const Advice& advice : best)
        addRow(advice);
}

void AdvicePage::addRow(const Advice& advice)
{
    auto* row = m_rows.emplace_back(new AdviceRow(advice));
    m_list->addWidget(row);
    connect(row, &AdviceRow::considered, this, [this, row](bool isConsidered) {
        if (isConsidered || m_considered == row)
            consider(isConsidered ? row : nullptr);
    });
    connect(row, &AdviceRow::fixWanted, this, [this, row] { fix(row->advice()); });
    connect(row, &AdviceRow::codeWanted, this,
            [this, row] { m_workspace.reveal({m_program->sources, row->advice().range}); });
}

void AdvicePage::clear()
{
    consider(nullptr);
    for (AdviceRow* row : m_rows) {
        row->disconnect(this);
        row->hide();
        row->deleteLater();
    }
    m_rows.clear();
}

void AdvicePage::consider(const AdviceRow* row)
{
    if (std::exchange(m_considered, row) != row)
        emit considered(row);
}

void AdvicePage::fix(const Advice& advice)
{
    const bool isMade =
        m_workspace.editing().perform(toQString(advice.title), [&](authoring::SceneWriter& writer) {
            authoring::followAdvice(writer, *m_program, advice);
        });
    if (isMade && m_workspace.game().state() != PlayState::Stopped)
        m_workspace.tell("The code is changed. The graph follows when the game is started again.");
}

} // namespace tidepool
