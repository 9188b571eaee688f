#include "editor/schedule/graph/wait_arrow.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <limits>

namespace tidepool {
namespace {

constexpr std::size_t mostCausesOnLabel = 2;
constexpr double labelLineHeight = 13;

QFont causeFont(int pixels = 12)
{
    return interfaceFont(pixels, QFont::Medium);
}

bool isReasonOver(const Reason& reason, const std::string& subject)
{
    return reason.later.access && reason.later.access->resource.name == subject;
}

double distanceToPiece(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double share =
        QPointF::dotProduct(point - from, along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return QLineF(point, from + along * std::clamp(share, 0.0, 1.0)).length();
}

} // namespace

bool isWaitOver(const Plan& plan, WaitBetween wait, const std::string& subject)
{
    return std::ranges::any_of(plan.reasons(wait.earlier, wait.later),
                               [&](const Reason& reason) { return isReasonOver(reason, subject); });
}

WaitArrow::WaitArrow(const Plan& plan, WaitBetween wait, const std::string& subject)
    : m_wait(wait), m_isImplied(plan.findWait(wait.earlier, wait.later)->through.has_value())
{
    for (const Reason& reason : plan.reasons(wait.earlier, wait.later)) {
        Cause cause = causeOf(reason);
        if ((subject.empty() || isReasonOver(reason, subject)) && std::ranges::count(m_causes, cause) == 0)
            m_causes.push_back(std::move(cause));
    }
    std::ranges::stable_sort(m_causes, {}, &Cause::kind);
    // Between phases, the data makes no difference. An implied wait is drawn for its data alone.
    if (m_causes.size() > 1 && m_causes.back().kind == WaitKind::Phase) {
        if (m_isImplied)
            m_causes.pop_back();
        else
            m_causes.erase(m_causes.begin(), m_causes.end() - 1);
    }
    m_kind = m_causes.front().kind;
}

WaitArrow::Cause WaitArrow::causeOf(const Reason& reason)
{
    const auto overData = [&](WaitKind kind, const char* how) -> Cause {
        const QString name = toQString(reason.later.access->resource.name);
        const Access::Route route = std::max(reason.earlier.access->route, reason.later.access->route);
        if (route == Access::Route::Parameter)
            return {kind, name, how};
        return {WaitKind::AnyEntity, name, route == Access::Route::World ? "via World" : "via a query"};
    };
    switch (reason.kind) {
    case Reason::Kind::BothSpawn: return {WaitKind::Spawns, "Spawn", "both do"};
    case Reason::Kind::Tasks: return {WaitKind::Spawns, "tasks", "start in order"};
    case Reason::Kind::BothWrite: return overData(WaitKind::BothWrite, "both write");
    case Reason::Kind::ReadThenWrite: return overData(WaitKind::ReadAndWrite, "read → write");
    case Reason::Kind::WriteThenRead: return overData(WaitKind::ReadAndWrite, "write → read");
    case Reason::Kind::After: return {WaitKind::Requested, "[After]", {}};
    case Reason::Kind::Before: return {WaitKind::Requested, "[Before]", {}};
    case Reason::Kind::Phases: break;
    }
    return {WaitKind::Phase, "phase", {}};
}

QString WaitArrow::label() const
{
    QStringList lines;
    for (const Cause& cause : m_causes)
        lines << (cause.how.isEmpty() ? cause.subject : cause.subject + ": " + cause.how);
    return lines.join('\n');
}

std::vector<WaitArrow::Cause> WaitArrow::causesShown() const
{
    if (m_causes.size() <= mostCausesOnLabel)
        return m_causes;
    return {m_causes.front(), {m_kind, {}, QString("and %1 more").arg(m_causes.size() - 1)}};
}

QSizeF WaitArrow::labelSize() const
{
    QSizeF size(0, 4);
    for (const Cause& cause : causesShown()) {
        for (const auto& [text, font] :
             {std::pair(cause.subject, causeFont()), {cause.how, interfaceFont(10)}}) {
            if (!text.isEmpty())
                size = {std::max(size.width(), QFontMetricsF(font).horizontalAdvance(text) + 6),
                        size.height() + labelLineHeight};
        }
    }
    return size;
}

void WaitArrow::follow(GraphLayout::Edge route)
{
    m_route = std::move(route);
    m_bounds = m_route.path.controlPointRect().adjusted(-8, -8, 8, 8) | m_route.label;
}

double WaitArrow::distanceTo(QPointF point) const
{
    if (!m_route.isCrowded && m_route.label.contains(point))
        return 0;
    double least = std::numeric_limits<double>::infinity();
    for (const QPolygonF& points : m_route.path.toSubpathPolygons()) {
        for (qsizetype i = 1; i < points.size(); ++i)
            least = std::min(least, distanceToPiece(point, points[i - 1], points[i]));
    }
    return least;
}

void WaitArrow::setOpacity(QPainter& painter, Emphasis emphasis) const
{
    if (emphasis == Emphasis::Faded)
        painter.setOpacity(0.45);
    else
        painter.setOpacity(m_isImplied && emphasis == Emphasis::Plain ? 0.55 : 1);
}

void WaitArrow::paintLine(QPainter& painter, double scale, Emphasis emphasis, bool isCritical,
                          bool isInCrowd) const
{
    const QColor color = emphasis == Emphasis::Selected ? colors().accent : colorOf(m_kind);
    const double weight = std::clamp(0.7 / scale, 1.0, 2.2);
    painter.setOpacity(1);
    if (isCritical)
        paintCriticalStripe(painter, m_route.path, weight);
    setOpacity(painter, emphasis);
    // Dashes and heads are lost at this size.
    if (scale < leastScaleForNames && emphasis < Emphasis::Related)
        painter.strokePath(m_route.path, QPen(withAlpha(color, 120), 0));
    else
        paintWait(painter, m_route.path, m_kind, color, weight * (emphasis == Emphasis::Selected ? 1.3 : 1),
                  isInCrowd && emphasis < Emphasis::Related);
}

void WaitArrow::paintLabel(QPainter& painter, double scale, Emphasis emphasis) const
{
    constexpr double leastScaleForLabels = 0.36;
    if (scale < leastScaleForLabels || m_route.label.isEmpty() ||
        (m_route.isCrowded && emphasis != Emphasis::Selected))
        return;
    setOpacity(painter, emphasis);
    const auto colorFor = [&](const Cause& cause) {
        return emphasis == Emphasis::Selected ? colors().accent : colorOf(cause.kind);
    };
    if (scale < leastScaleForDetail) {
        painter.setPen(colorFor(m_causes.front()));
        painter.setFont(causeFont(19));
        painter.drawText(m_route.label, Qt::AlignCenter | Qt::TextDontClip, m_causes.front().subject);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colors().well, 200));
    painter.drawRoundedRect(m_route.label.adjusted(1, 2, -1, -2), 3, 3);
    QRectF line(m_route.label.left(), m_route.label.top() + 2, m_route.label.width(), labelLineHeight);
    const auto write = [&](const QString& text, const QColor& color, const QFont& font) {
        if (text.isEmpty())
            return;
        painter.setPen(color);
        painter.setFont(font);
        painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip, text);
        line.translate(0, labelLineHeight);
    };
    for (const Cause& cause : causesShown()) {
        write(cause.subject, colorFor(cause), causeFont());
        write(cause.how, colors().mutedText, interfaceFont(10));
    }
}

} // namespace tidepool
