#include "editor/schedule/graph/system_card.h"

#include "core/schedule/wording.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/line_painter.h"
#include "editor/widgets/wording.h"

#include <QFontMetrics>
#include <QPainter>

#include <algorithm>

namespace tidepool {
namespace {

constexpr int cardPadding = 9;
constexpr int cardTitleHeight = 26;
constexpr int cardLineHeight = 16;
constexpr int cardFooterHeight = 24;
constexpr int cardVerbWidth = 39;
constexpr int usualNamesWidth = 95;
constexpr int vectorLineWidth = 164;
constexpr int widestCard = 420;
constexpr int mostLinesOfNames = 4;

QFont cardTitleFont(int pixels = 14)
{
    return interfaceFont(pixels, QFont::DemiBold);
}

QStringList namesAccessed(const SystemDescription& system, Access::Mode mode)
{
    QStringList names;
    for (const Access& access : system.accesses) {
        if (access.mode == mode)
            names << (access.reachesAnyEntity() ? "any " : "") + toQString(access.resource.phrase());
    }
    names.removeDuplicates();
    return names;
}

} // namespace

SystemCard::SystemCard(const Plan& plan, SystemId system, const QString& remark)
    : m_system(system),
      m_stage(plan.stage(system)),
      m_name(toQString(plan[system].name)),
      m_isPerEntity(plan[system].isPerEntity),
      m_reads(namesAccessed(plan[system], Access::Mode::Read)),
      m_writes(namesAccessed(plan[system], Access::Mode::Write))
{
    addNames("reads", colors().reads, m_reads);
    addNames("writes", colors().writes, m_writes);
    if (const std::optional<SplitObstacle> obstacle = plan[system].splitObstacle()) {
        m_obstacle = toQString(describe(*obstacle));
        m_lines.push_back({"stays on one thread", colors().localEntity, {}});
    }
    if (!remark.isEmpty())
        m_lines.push_back({remark, colors().accent, {}});

    const QFontMetrics metrics(interfaceFont(12));
    int width =
        std::max(cardVerbWidth + usualNamesWidth, QFontMetrics(cardTitleFont()).horizontalAdvance(m_name));
    for (const Line& line : m_lines)
        width = std::max(width, cardVerbWidth + metrics.horizontalAdvance(line.text));
    if (m_isPerEntity)
        width = std::max(width, vectorLineWidth);
    const int lineCount = static_cast<int>(m_lines.size()) + (m_isPerEntity ? 1 : 0);
    m_box.setSize(QSize(std::min(width + 2 * cardPadding + 2, widestCard),
                        cardTitleHeight + cardLineHeight * lineCount + cardFooterHeight));
}

void SystemCard::addNames(const QString& verb, const ThemeColor& color, const QStringList& names)
{
    const QFontMetrics metrics(interfaceFont(12));
    int lines = 0;
    for (qsizetype next = 0; next < names.size(); ++lines) {
        QString text = names[next++];
        while (next < names.size() && metrics.horizontalAdvance(text + ", " + names[next]) <= usualNamesWidth)
            text += ", " + names[next++];
        if (next < names.size() && lines + 1 == mostLinesOfNames) {
            text += QString(" +%1").arg(names.size() - next);
            next = names.size();
        }
        m_lines.push_back({lines == 0 ? verb : QString(), color, text});
    }
}

bool SystemCard::mentions(const QString& letters) const
{
    return std::ranges::any_of(QStringList(m_name) + m_reads + m_writes, [&](const QString& name) {
        return name.section("any ", -1).contains(letters, Qt::CaseInsensitive);
    });
}

QString SystemCard::countText(const PlanCosts& costs) const
{
    if (!m_isPerEntity)
        return "once a tick";
    const SystemCost* cost = costs.of(m_system);
    return cost ? counted(cost->entities, "entity", "entities") : "per entity";
}

QString SystemCard::timeText(const PlanCosts& costs) const
{
    return costs.hasTimes() ? durationText(costs.of(m_system)->time) : QString();
}

QString SystemCard::summary(const PlanCosts& costs) const
{
    QStringList lines{m_name};
    if (!m_reads.isEmpty())
        lines << "reads " + m_reads.join(", ");
    if (!m_writes.isEmpty())
        lines << "writes " + m_writes.join(", ");
    if (!m_obstacle.isEmpty())
        lines << "on one thread: " + m_obstacle;
    if (const SystemCost* cost = costs.of(m_system); cost && m_isPerEntity)
        lines << (cost->isVectorized ? "vectorised"
                                     : "not vectorised: " + toQString(describe(cost->vectorObstacle)));
    lines << countText(costs) + (costs.hasTimes() ? ", " + timeText(costs) : QString());
    return lines.join('\n');
}

void SystemCard::paint(QPainter& painter, double scale, Emphasis emphasis, const PlanCosts& costs) const
{
    const double pixel = std::min(1 / std::min(scale, 1.0), 8.0);
    const bool isCritical = costs.criticalPath.contains(m_system);
    painter.setOpacity(emphasis == Emphasis::Faded ? 0.3 : 1);
    if (emphasis == Emphasis::Selected)
        painter.setPen(QPen(colors().accent, 2 * pixel));
    else if (isCritical)
        painter.setPen(QPen(colors().warning, 2 * pixel));
    else
        painter.setPen(QPen(emphasis == Emphasis::Related ? colors().accent : colors().faintText, pixel));
    painter.setBrush(emphasis == Emphasis::Selected ? colors().selected : colors().raised);
    painter.drawRoundedRect(m_box, 7, 7);

    if (costs.longestTime.count() > 0) {
        const double share = std::chrono::duration<double>(costs.of(m_system)->time) / costs.longestTime;
        painter.fillRect(QRectF(m_box.left() + cardPadding, m_box.bottom() - 6,
                                (m_box.width() - 2 * cardPadding) * share, 3),
                         isCritical ? colors().warning : colors().mutedText);
    }
    if (scale >= leastScaleForDetail)
        paintDetails(painter, costs);
    else if (scale >= leastScaleForNames)
        paintNameAlone(painter, scale, costs);
}

void SystemCard::paintDetails(QPainter& painter, const PlanCosts& costs) const
{
    QRect row = m_box.toRect().adjusted(cardPadding, 1, -cardPadding, 0);
    row.setHeight(cardTitleHeight - 1);
    LinePainter(painter, row).write(m_name, colors().text, cardTitleFont());
    row = QRect(row.left(), row.bottom() + 1, row.width(), cardLineHeight);
    for (const Line& line : m_lines) {
        LinePainter(painter, row).write(line.verb, line.color.now(), interfaceFont(11));
        LinePainter(painter, row.adjusted(cardVerbWidth, 0, 0, 0))
            .write(line.text, colors().text, interfaceFont(12));
        row.translate(0, cardLineHeight);
    }
    if (m_isPerEntity) {
        paintVectorization(painter, row, costs);
        row.translate(0, cardLineHeight);
    }
    LinePainter footer(painter, row.translated(0, 2));
    footer.writeAtEnd(timeText(costs), colors().text, interfaceFont(11, QFont::DemiBold));
    footer.write(countText(costs), colors().mutedText, interfaceFont(11));
}

void SystemCard::paintVectorization(QPainter& painter, const QRect& row, const PlanCosts& costs) const
{
    const SystemCost* cost = costs.of(m_system);
    if (!cost)
        return;
    QString text = "vectorised";
    if (!cost->isVectorized && cost->vectorObstacle.kind == VectorObstacle::Kind::NotOptimized)
        text = "not optimised yet";
    else if (!cost->isVectorized)
        text = "not vectorised: " + toQString(labelOf(cost->vectorObstacle));
    LinePainter(painter, row)
        .write(text, cost->isVectorized ? colors().accent : colors().mutedText, interfaceFont(11));
}

void SystemCard::paintNameAlone(QPainter& painter, double scale, const PlanCosts& costs) const
{
    const QString name = m_name.section('(', 0, 0).section('.', -1);
    const double usualWidth = std::max(1, QFontMetrics(cardTitleFont(20)).horizontalAdvance(name));
    const double fitting = 20 * (m_box.width() - cardPadding) / usualWidth;
    const double pixels = std::max(1.0, std::min({10.5 / scale, fitting, m_box.height() * 0.4}));
    painter.setPen(colors().text);
    painter.setFont(cardTitleFont(static_cast<int>(pixels)));
    if (!costs.hasTimes()) {
        painter.drawText(m_box, Qt::AlignCenter, name);
        return;
    }
    const double half = m_box.height() / 2;
    painter.drawText(m_box.adjusted(0, 0, 0, -half), Qt::AlignHCenter | Qt::AlignBottom, name);
    painter.setPen(colors().mutedText);
    painter.setFont(interfaceFont(static_cast<int>(std::min(9.5 / scale, half * 0.65))));
    painter.drawText(m_box.adjusted(0, half, 0, 0), Qt::AlignHCenter | Qt::AlignTop, timeText(costs));
}

} // namespace tidepool
