#include "editor/profiler/bar_look.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QPainter>

#include <algorithm>

namespace tidepool {
namespace {

QBrush brushFor(const TimelineBar& bar)
{
    switch (bar.kind) {
    case TimelineBar::Kind::Step: return colors().border;
    case TimelineBar::Kind::Running: return bar.isCritical ? colors().warning : colors().matchEntity;
    case TimelineBar::Kind::WaitingForSystem: return {colors().faintText, Qt::BDiagPattern};
    case TimelineBar::Kind::WaitingForThread: return {colors().error, Qt::Dense6Pattern};
    }
    return {};
}

void paintBarLabel(QPainter& painter, const QRectF& area, const TimelineBar& bar)
{
    constexpr double narrowestLabelled = 26;
    if (area.width() < narrowestLabelled || bar.label.empty())
        return;
    const QRectF room = area.adjusted(4, 0, -3, 0);
    const QString text = painter.fontMetrics().elidedText(toQString(bar.label), Qt::ElideRight,
                                                          static_cast<int>(room.width()));
    const bool isWait =
        bar.kind == TimelineBar::Kind::WaitingForSystem || bar.kind == TimelineBar::Kind::WaitingForThread;
    if (isWait && text != toQString(bar.label))
        return;
    if (isWait)
        painter.fillRect(painter.boundingRect(room, Qt::AlignVCenter, text).adjusted(-2, 0, 2, 0),
                         colors().well);
    painter.setPen(isWait                                ? colors().mutedText
                   : bar.kind == TimelineBar::Kind::Step ? colors().text
                                                         : colors().window);
    painter.drawText(room, Qt::AlignVCenter, text);
}

} // namespace

void paintBar(QPainter& painter, const QRectF& area, const TimelineBar& bar)
{
    // A gap keeps neighbours apart, and even the shortest bar shows.
    const QRectF box(area.topLeft(), QSizeF(std::max(area.width() - 1, 1.0), area.height()));
    painter.fillRect(box, brushFor(bar));
    if (bar.isCritical)
        painter.fillRect(QRectF(box.left(), box.bottom() - 3, box.width(), 3), colors().outline);
    paintBarLabel(painter, box, bar);
}

BarLegend::BarLegend()
{
    setFixedHeight(22);
}

void BarLegend::paintEvent(QPaintEvent*)
{
    const std::pair<TimelineBar, QString> entries[] = {
        {{.kind = TimelineBar::Kind::Running}, "Running"},
        {{.kind = TimelineBar::Kind::Running, .isCritical = true}, "Critical path"},
        {{.kind = TimelineBar::Kind::WaitingForSystem}, "Waits for a system"},
        {{.kind = TimelineBar::Kind::WaitingForThread}, "Waits for a thread"},
    };
    QPainter painter(this);
    painter.setFont(interfaceFont(11));
    int x = 6;
    for (const auto& [bar, meaning] : entries) {
        painter.fillRect(QRect(x, 5, 16, 12), colors().well);
        paintBar(painter, QRectF(x, 5, 17, 12), bar);
        painter.setPen(colors().mutedText);
        painter.drawText(QRect(x + 20, 0, width(), height()), Qt::AlignVCenter, meaning);
        x += 30 + painter.fontMetrics().horizontalAdvance(meaning);
    }
}

} // namespace tidepool
