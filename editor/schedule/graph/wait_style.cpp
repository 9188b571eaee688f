#include "editor/schedule/graph/wait_style.h"

#include "editor/theme/colors.h"

#include <QPainter>

namespace tidepool {
namespace {

QPen penOfWait(WaitKind kind, const QColor& color, double weight)
{
    QPen pen(color, (kind == WaitKind::BothWrite ? 2.6 : 1.4) * weight, Qt::SolidLine, Qt::FlatCap);
    if (kind == WaitKind::AnyEntity)
        pen.setDashPattern({8, 2, 1.5, 2});
    else if (kind == WaitKind::Requested)
        pen.setDashPattern({4, 3});
    else if (kind == WaitKind::Phase)
        pen.setDashPattern({1.2, 2.4});
    return pen;
}

/// Its tip is at the origin, and it points along x.
QPainterPath headOfWait(WaitKind kind)
{
    QPainterPath head;
    const auto add = [&](const QList<QPointF>& corners) { head.addPolygon(corners); };
    switch (kind) {
    case WaitKind::BothWrite: add({{-7, 0}, {-15, -5}, {-15, 5}, {-7, 0}}); [[fallthrough]];
    case WaitKind::ReadAndWrite:
    case WaitKind::Requested: add({{-1, 0}, {-9, -4.5}, {-9, 4.5}, {-1, 0}}); break;
    case WaitKind::AnyEntity: add({{-1, 0}, {-7, -4}, {-13, 0}, {-7, 4}, {-1, 0}}); break;
    case WaitKind::Spawns: head.addEllipse(QPointF(-5, 0), 4, 4); break;
    case WaitKind::Phase: add({{-7, -4.5}, {-1, 0}, {-7, 4.5}}); break;
    }
    head.setFillRule(Qt::WindingFill);
    return head;
}

double angleAtTip(const QPainterPath& path)
{
    for (int element = path.elementCount() - 2; element >= 0; --element) {
        if (const QLineF last(path.elementAt(element), path.currentPosition()); last.length() > 1)
            return last.angle();
    }
    return 0;
}

} // namespace

QString nameOf(WaitKind kind)
{
    switch (kind) {
    case WaitKind::BothWrite: return "both write";
    case WaitKind::ReadAndWrite: return "read/write";
    case WaitKind::AnyEntity: return "World/query";
    case WaitKind::Spawns: return "spawn/task";
    case WaitKind::Requested: return "Before/After";
    case WaitKind::Phase: break;
    }
    return "phase";
}

ThemeColor colorOf(WaitKind kind)
{
    switch (kind) {
    case WaitKind::BothWrite: return colors().writes;
    case WaitKind::ReadAndWrite: return colors().reads;
    case WaitKind::AnyEntity: return colors().localEntity;
    case WaitKind::Spawns: return colors().text;
    case WaitKind::Requested: return colors().matchEntity;
    case WaitKind::Phase: break;
    }
    return colors().mutedText;
}

void paintWait(QPainter& painter, const QPainterPath& path, WaitKind kind, const QColor& color, double weight,
               bool isHairline)
{
    painter.strokePath(path, penOfWait(kind, color, isHairline ? 0 : weight));
    const QPointF tip = path.currentPosition();
    const QPainterPath head = QTransform::fromTranslate(tip.x(), tip.y())
                                  .rotate(-angleAtTip(path))
                                  .scale(weight, weight)
                                  .map(headOfWait(kind));
    painter.setPen(QPen(color, isHairline ? 0 : 1.3 * weight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(kind == WaitKind::Phase ? QBrush()
                                             : QBrush(kind == WaitKind::Requested ? colors().well : color));
    painter.drawPath(head);
}

void paintCriticalStripe(QPainter& painter, const QPainterPath& path, double weight)
{
    painter.strokePath(path, QPen(withAlpha(colors().warning, 90), 8 * weight, Qt::SolidLine, Qt::FlatCap));
}

} // namespace tidepool
