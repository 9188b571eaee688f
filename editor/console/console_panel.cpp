#include "editor/console/console_panel.h"

#include "editor/console/console_list.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStackedLayout>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

constexpr std::chrono::milliseconds batchInterval{100};
constexpr std::size_t longestLogText = 4000;

std::vector<ConsoleLine> linesOf(const std::vector<Finding>& findings)
{
    using Kind = ConsoleLine::Kind;
    std::vector<ConsoleLine> lines;
    for (const Finding& finding : findings) {
        const Diagnostic& diagnostic = finding.diagnostic;
        lines.push_back(
            {finding.isError() ? Kind::Error : Kind::Warning, toQString(diagnostic.message), finding.link()});
        if (!diagnostic.hint.empty())
            lines.push_back({Kind::Note, toQString(diagnostic.hint)});
        for (const Diagnostic::Note& note : diagnostic.notes)
            lines.push_back({Kind::Note, toQString(note.message), {finding.sources, note.range}});
    }
    // The first problems matter most, and the list would keep the last.
    lines.resize(std::min(lines.size(), ConsoleModel::capacity));
    return lines;
}

} // namespace

ConsolePanel::ConsolePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_log(new ConsoleList("terminal", "What the game prints with Debug.Log appears here.")),
      m_problems(new ConsoleList("check-circle", "No errors or warnings.")),
      m_showLog(makeAction(icon("text-left"), "Log", {}, this)),
      m_showProblems(makeAction({}, "Problems", {}, this))
{
    auto* pages = new QStackedLayout;
    auto* choice = new QActionGroup(this);
    QBoxLayout* bar = makeRow(nullptr, {8, 0, 4, 4});
    const auto addPage = [&](QAction* action, ConsoleList* list) {
        action->setCheckable(true);
        choice->addAction(action);
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextBesideIcon);
        setLook(button, "filter");
        bar->addWidget(button);
        list->setObjectName(action->objectName());
        pages->addWidget(list);
        connect(action, &QAction::triggered, list, [pages, list] { pages->setCurrentWidget(list); });
        connect(list, &ConsoleList::linkChosen, &workspace, &Workspace::reveal);
    };
    addPage(m_showLog, m_log);
    addPage(m_showProblems, m_problems);
    m_showLog->setChecked(true);

    QAction* clear = makeAction(icon("trash3"), "Clear the log", {QKeySequence("Ctrl+L")}, this);
    bar->addStretch();
    bar->addWidget(makeToolButton(clear));
    QBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addLayout(pages);

    m_batch.setSingleShot(true);
    m_batch.setInterval(batchInterval);
    connect(&m_batch, &QTimer::timeout, this, &ConsolePanel::showCollectedLog);
    connect(clear, &QAction::triggered, this, &ConsolePanel::clearLog);
    connect(&workspace, &Workspace::findingsChanged, this, &ConsolePanel::showFindings);
    connect(&workspace.game(), &RunningGame::logged, this, &ConsolePanel::collectLog);
    connect(&workspace.game(), &RunningGame::startRefused, m_showProblems, &QAction::trigger);
    connect(&workspace.game(), &RunningGame::startRefused, this, &ConsolePanel::needed);
    connect(&workspace.game(), &RunningGame::started, this, &ConsolePanel::clearLog);
    connect(&workspace.game(), &RunningGame::started, m_showLog, &QAction::trigger);
    showFindings();
}

void ConsolePanel::collectLog(const GameReport& report)
{
    // A preview runs the game's set-up again after every Stop and every save.
    if (m_workspace.game().state() == PlayState::Stopped)
        return;
    const auto dropped = static_cast<qint64>(report.droppedLogLines);
    if (dropped > 0)
        m_collected.push_back(
            {ConsoleLine::Kind::Note, counted(dropped, "line", "lines") + " came too fast to show"});
    for (const LogLine& line : report.log) {
        const SourceLink origin{report.program ? report.program->sources : nullptr, line.origin};
        QString text = toQString(std::string_view(line.text).substr(0, longestLogText));
        if (line.text.size() > longestLogText)
            text += u'…';
        for (const QString& part : text.split('\n'))
            m_collected.push_back({ConsoleLine::Kind::Log, part, origin, line.tick});
    }
    m_printedCount += dropped + static_cast<qint64>(report.log.size());
    if (!m_batch.isActive())
        m_batch.start();
}

void ConsolePanel::showCollectedLog()
{
    const bool wasAtEnd = m_log->isAtEnd();
    m_log->append(std::exchange(m_collected, {}));
    if (wasAtEnd)
        m_log->scrollToBottom();
    m_showLog->setText(m_printedCount == 0 ? "Log" : "Log, " + counted(m_printedCount, "line", "lines"));
    summarise();
}

void ConsolePanel::clearLog()
{
    m_collected.clear();
    m_printedCount = 0;
    m_log->clear();
    showCollectedLog();
}

void ConsolePanel::showFindings()
{
    const std::vector<Finding> findings = m_workspace.findings();
    m_problems->clear();
    m_problems->append(linesOf(findings));

    const qint64 errors = std::ranges::count_if(findings, &Finding::isError);
    const qint64 warnings = std::ssize(findings) - errors;
    QStringList counts;
    if (errors > 0)
        counts << counted(errors, "error", "errors");
    if (warnings > 0)
        counts << counted(warnings, "warning", "warnings");
    m_showProblems->setText(counts.isEmpty() ? "No problems" : counts.join(", "));
    m_showProblems->setIcon(errors > 0     ? icon("x-octagon-fill", colors().error)
                            : warnings > 0 ? icon("exclamation-triangle-fill", colors().warning)
                                           : icon("check-circle"));
    if (errors > 0)
        m_showProblems->trigger();
    if (errors > 0 && !m_workspace.project().lastGoodProgram())
        emit needed();
    m_worstProblems = counts.value(0);
    summarise();
}

void ConsolePanel::summarise()
{
    // A count that kept growing would keep pushing its neighbours about.
    constexpr qint64 mostCounted = 99;
    QStringList parts;
    if (!m_worstProblems.isEmpty())
        parts << m_worstProblems;
    if (m_printedCount > mostCounted)
        parts << QString("%1+ lines").arg(mostCounted);
    else if (m_printedCount > 0)
        parts << counted(m_printedCount, "line", "lines");
    emit summarised(parts.join(", "), m_worstProblems.isEmpty() ? QIcon() : m_showProblems->icon());
}

} // namespace tidepool
