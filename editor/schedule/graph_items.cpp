#include "editor/schedule/graph_items.h"

#include "editor/schedule/explanation.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/line_painter.h"

#include <QCursor>
#include <QStyleOptionGraphicsItem>

#include <algorithm>

namespace tidepool {
namespace {

constexpr int cardPadding = 10;
constexpr int cardTitleHeight = 28;
constexpr int cardLineHeight = 18;
constexpr int cardVerbWidth = 56;
constexpr int widestCard = 320;

QFont cardTitleFont()
{
    return interfaceFont(13, QFont::DemiBold);
}

QFont graphFont()
{
    return interfaceFont(12);
}

bool canShowText(const QPainter& painter)
{
    return QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter.worldTransform()) >= 0.25;
}

QString namesAccessed(const SystemDescription& system, Access::Mode mode)
{
    QStringList names;
    for (const Access& access : system.accesses) {
        if (access.mode == mode)
            names << (access.reachesAnyEntity() ? "any " : "") + toQString(access.resource.name);
    }
    names.removeDuplicates();
    return names.join(", ");
}

QString namesAwaited(const Plan& plan, SystemId system)
{
    QStringList names;
    for (const Wait& wait : plan.waits(system)) {
        if (!wait.through)
            names << toQString(plan[wait.on].name);
    }
    return names.join(", ");
}

} // namespace

SystemCard::SystemCard(const Plan& plan, SystemId system)
    : m_system(system),
      m_stage(plan.stage(system)),
      m_name(toQString(plan[system].name)),
      m_kind(plan[system].isPerEntity ? "per entity" : "once"),
      m_lines{{"reads", colors().reads, namesAccessed(plan[system], Access::Mode::Read)},
              {"writes", colors().writes, namesAccessed(plan[system], Access::Mode::Write)},
              {"waits for", colors().warning, namesAwaited(plan, system)}}
{
    std::erase_if(m_lines, [](const Line& line) { return line.names.isEmpty(); });
    const QFontMetrics metrics(graphFont());
    int width =
        QFontMetrics(cardTitleFont()).horizontalAdvance(m_name) + 20 + metrics.horizontalAdvance(m_kind);
    QStringList summary{m_name};
    for (const Line& line : m_lines) {
        width = std::max(width, cardVerbWidth + metrics.horizontalAdvance(line.names) + 4);
        summary << line.verb + ' ' + line.names;
    }
    const int linesHeight = m_lines.empty() ? 0 : cardLineHeight * static_cast<int>(m_lines.size()) + 10;
    m_size = QSize(std::clamp(width + 2 * cardPadding, 150, widestCard), cardTitleHeight + linesHeight);

    setToolTip(plainToolTip(summary.join('\n')));
    setFlag(ItemIsSelectable);
    setCursor(Qt::PointingHandCursor);
    setZValue(1);
}

QRectF SystemCard::boundingRect() const
{
    return box().adjusted(-1, -1, 1, 1);
}

void SystemCard::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    painter->setPen(isSelected() ? QPen(colors().accent, 1.5) : QPen(colors().border));
    painter->setBrush(colors().raised);
    painter->drawRoundedRect(box(), 7, 7);
    if (!canShowText(*painter))
        return;

    QRect row = box().toRect().adjusted(cardPadding, 0, -cardPadding, 0);
    row.setHeight(cardTitleHeight);
    LinePainter title(*painter, row);
    title.writeAtEnd(m_kind, colors().mutedText, interfaceFont(11));
    title.write(m_name, colors().text, cardTitleFont());
    if (m_lines.empty())
        return;

    painter->setPen(colors().border);
    painter->drawLine(QLineF(box().left() + 1, row.bottom() + 0.5, box().right() - 1, row.bottom() + 0.5));
    row = QRect(row.left(), row.bottom() + 5, row.width(), cardLineHeight);
    for (const Line& line : m_lines) {
        LinePainter(*painter, row).write(line.verb, line.color, interfaceFont(11));
        LinePainter(*painter, row.adjusted(cardVerbWidth, 0, 0, 0))
            .write(line.names, colors().text, graphFont());
        row.translate(0, cardLineHeight);
    }
}

WaitArrow::WaitArrow(const Plan& plan, SystemId earlier, SystemId later)
    : m_earlier(earlier),
      m_later(later),
      m_isRequested(std::ranges::all_of(plan.reasons(earlier, later), &Reason::isRequested)),
      m_label(labelOfWait(plan, earlier, later).join('\n')),
      m_labelBox(QPointF(), QFontMetricsF(graphFont()).size(0, m_label) + QSizeF(16, 8))
{
    setFlag(ItemIsSelectable);
    setCursor(Qt::PointingHandCursor);
}

void WaitArrow::follow(const GraphLayout::Edge& route)
{
    m_path = route.path;
    m_labelBox.moveCenter(route.labelCentre);
    const QPointF tip = m_path.currentPosition();
    m_head = QTransform::fromTranslate(tip.x(), tip.y())
                 .rotate(-m_path.angleAtPercent(0.99))
                 .map(QPolygonF(QList<QPointF>{{0, 0}, {-9, -4.5}, {-9, 4.5}}));

    QPainterPathStroker clickable;
    clickable.setWidth(14);
    m_shape = clickable.createStroke(m_path);
    QPainterPath label;
    label.addRect(m_labelBox);
    m_shape |= label;
}

void WaitArrow::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const QColor color = isSelected() ? colors().accent : colors().mutedText;
    painter->strokePath(m_path, QPen(color, 1.5, m_isRequested ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    painter->setPen(Qt::NoPen);
    painter->setBrush(color);
    painter->drawPolygon(m_head);
    if (!canShowText(*painter))
        return;
    painter->setPen(isSelected() ? colors().accent : colors().text);
    painter->setFont(graphFont());
    painter->drawText(m_labelBox, Qt::AlignCenter, m_label);
}

} // namespace tidepool
