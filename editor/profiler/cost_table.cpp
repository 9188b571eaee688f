#include "editor/profiler/cost_table.h"

#include "core/runtime/profile/cost_rows.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/figure_table.h"

#include <QBoxLayout>
#include <QScopedValueRollback>

#include <algorithm>

namespace tidepool {
namespace {

Figure timeFigure(std::chrono::nanoseconds time)
{
    return {durationText(time), static_cast<double>(time.count())};
}

Figure shareFigure(std::chrono::nanoseconds part, std::chrono::nanoseconds whole)
{
    const double percent = 100 * static_cast<double>(part.count()) /
                           static_cast<double>(std::max<std::int64_t>(whole.count(), 1));
    return {QString::number(percent, 'f', 0) + '%', percent};
}

void addSystemFigures(FigureRow& row, SystemId system, const Examined& examined)
{
    const SystemCost& cost = examined.tick->systems[indexOf(system)];
    const SystemRun& run = examined.runs[indexOf(system)];
    const bool isPerEntity = (*examined.tick->plan)[system].isPerEntity;
    row.figures.push_back(
        {isPerEntity ? countText(cost.entities) : QString("once"), static_cast<double>(cost.entities)});
    row.figures.push_back(timeFigure(cost.time));

    QStringList lines{row.name};
    if (run.isCritical)
        lines << "On the critical path";
    if (run.awaited)
        lines << QString("Waited %1 for other systems").arg(durationText(run.waitForSystems.length()));
    lines << QString("Waited %1 for a thread").arg(durationText(run.waitForThread().length()));
    if (cost.rowsScanned > cost.entities)
        lines << QString("Went over %1 rows to find its entities").arg(countText(cost.rowsScanned));
    if (isPerEntity && examined.tick->isOptimized)
        lines << (cost.isVectorized ? "Vectorised"
                                    : "Not vectorised: " + toQString(describe(cost.vectorObstacle)));
    row.toolTip = lines.join('\n');
}

} // namespace

CostTable::CostTable()
    : m_table(
          new FigureTable("Where the time went",
                          {{"Time", "Systems that ran side by side share that time, so the rows add up", 68},
                           {"Share", "Of the tick, or of the frame", 48},
                           {"Entities", "That the system ran for", 62},
                           {"Work", "The time of all threads in the system, added up", 68}})),
      m_criticalIcon(icon("lightning-fill", colors().warning)),
      m_otherIcon(icon("dot", colors().faintText))
{
    m_table->setObjectName("costs");
    makeColumn(this)->addWidget(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isPresenting)
            emit selectionChanged();
    });
    connect(m_table, &QTreeView::activated, this, [this](const QModelIndex& item) {
        if (const SourceRange range = m_subjects.value(FigureTable::keyOf(item)).declaredAt;
            range.isSomewhere())
            emit declarationWanted(range);
    });
}

void CostTable::present(const Examined& examined, const Program& program)
{
    const QScopedValueRollback presenting(m_isPresenting, true);
    m_subjects.clear();
    std::vector<FigureRow> rows;
    const auto add = [&](const CostRow& whole) { rows.push_back(rowFor(whole, {}, whole.time, examined)); };
    if (examined.tick)
        add(costsOf(*examined.tick, examined.runs, program));
    if (examined.frame)
        add(costsOf(*examined.frame, program));
    m_table->present(rows);
}

FigureRow CostTable::rowFor(const CostRow& cost, const QString& parentKey, std::chrono::nanoseconds whole,
                            const Examined& examined)
{
    const QString name = toQString(cost.name);
    FigureRow row{parentKey + '/' + name, name, {timeFigure(cost.time), shareFigure(cost.time, whole)}};
    m_subjects.insert(row.key, {cost.system, cost.declaredAt});
    if (cost.system) {
        addSystemFigures(row, *cost.system, examined);
        row.icon = examined.runs[indexOf(*cost.system)].isCritical ? m_criticalIcon : m_otherIcon;
    }
    for (const CostRow& part : cost.parts)
        row.parts.push_back(rowFor(part, row.key, whole, examined));
    return row;
}

std::optional<SystemId> CostTable::selectedSystem() const
{
    return m_subjects.value(m_table->selectedKey()).system;
}

void CostTable::select(std::optional<SystemId> system)
{
    const auto subject = std::find_if(m_subjects.cbegin(), m_subjects.cend(),
                                      [&](const Subject& each) { return system && each.system == system; });
    m_table->select(subject == m_subjects.cend() ? QString() : subject.key());
}

} // namespace tidepool
