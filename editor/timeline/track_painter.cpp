#include "editor/timeline/track_painter.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/timeline/history_words.h"
#include "editor/widgets/wording.h"

#include <QWidget>

#include <algorithm>
#include <cmath>

namespace tidepool {
namespace {

constexpr double rulerTextHeight = 14;
constexpr double bandMiddle = 22;
constexpr double bandThickness = 6;
constexpr double pixelsPerRulerLabel = 104;

} // namespace

QString TrackMark::description() const
{
    switch (kind) {
    case Kind::Edit: return "you edited the world";
    case Kind::Reload: return "new code took over";
    case Kind::Difference: return "the first to differ from the recording";
    case Kind::Fault: return "a fault";
    }
    return {};
}

TrackPainter::TrackPainter(QWidget& track, const TickScale& scale, const TrackState& state)
    : m_painter(&track), m_scale(scale), m_state(state), m_width(track.width())
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setFont(interfaceFont(11));
}

void TrackPainter::paint(bool hasFocus, std::optional<int> hovered)
{
    paintRuler();
    paintBand();
    if (m_scale.isZoomed())
        paintOverview();
    paintMarks();
    paintHandle(hasFocus);
    if (hovered)
        paintHover(*hovered);
}

void TrackPainter::paintRuler()
{
    const double ticksPerPixel = m_scale.span() / std::max(m_width - 2 * inset, 1.0);
    const int stride = TickScale::roundStride(ticksPerPixel * pixelsPerRulerLabel, m_state.tickRate);
    const QFontMetricsF metrics(m_painter.font());
    const double end = m_scale.from() + m_scale.span();
    for (int tick = static_cast<int>(std::ceil(m_scale.from() / stride)) * stride; tick <= end;
         tick += stride) {
        const double x = std::round(xOf(tick));
        m_painter.fillRect(QRectF(x, 2, 1, bandMiddle - 2), colors().border);
        const QString number = countText(tick);
        const QString time = clockText(tick, m_state.tickRate, stride % m_state.tickRate == 0 ? 0 : 2);
        const QRectF box(x + 5, 0, pixelsPerRulerLabel, rulerTextHeight);
        const double gap = metrics.horizontalAdvance(number) + 6;
        if (box.left() + gap + metrics.horizontalAdvance(time) > m_width)
            continue;
        m_painter.setPen(colors().mutedText);
        m_painter.drawText(box, Qt::AlignVCenter, number);
        m_painter.setPen(colors().faintText);
        m_painter.drawText(box.translated(gap, 0), Qt::AlignVCenter, time);
    }
    // Close enough to aim at single ticks.
    if (ticksPerPixel < 1.0 / 6) {
        for (auto tick = static_cast<int>(std::ceil(m_scale.from())); tick <= end; ++tick)
            m_painter.fillRect(QRectF(std::round(xOf(tick)), rulerTextHeight + 1, 1, 4), colors().border);
    }
}

void TrackPainter::paintBand()
{
    const auto fill = [this](double from, double to, const QBrush& brush) {
        const double left = std::max(xOf(from), inset) - bandThickness / 2;
        const double right = std::min(xOf(to), m_width - inset) + bandThickness / 2;
        if (from >= to || left >= right)
            return;
        m_painter.setBrush(brush);
        m_painter.drawRoundedRect(QRectF(left, bandMiddle - bandThickness / 2, right - left, bandThickness),
                                  bandThickness / 2, bandThickness / 2);
    };
    m_painter.setPen(Qt::NoPen);
    fill(m_scale.from(), m_scale.from() + m_scale.span(), colors().window);
    fill(m_state.destination, m_state.last, withAlpha(colors().paused, 90));
    fill(m_state.position, m_state.destination, withAlpha(colors().accent, 70));
    fill(m_state.first, std::min(m_state.position, m_state.destination), colors().accent);
}

void TrackPainter::paintMarks()
{
    m_painter.setPen(QPen(colors().panel, 1));
    for (double lastX = -height; const TrackMark& mark : m_state.marks) {
        const double x = xOf(mark.tick);
        // Dragging a value while the game plays is an edit on every tick.
        if (x < 0 || x > m_width || (mark.kind == TrackMark::Kind::Edit && std::abs(x - lastX) < 3))
            continue;
        lastX = x;
        const QPointF middle(x, marksTop + 5);
        switch (mark.kind) {
        case TrackMark::Kind::Edit:
            m_painter.setBrush(colors().matchEntity);
            m_painter.drawEllipse(middle, 3.5, 3.5);
            break;
        case TrackMark::Kind::Reload:
            m_painter.setBrush(colors().localEntity);
            m_painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(middle));
            break;
        case TrackMark::Kind::Difference:
        case TrackMark::Kind::Fault:
            m_painter.setBrush(mark.kind == TrackMark::Kind::Fault ? colors().error : colors().warning);
            m_painter.drawPolygon(QPolygonF({{0, -5}, {5.5, 4.5}, {-5.5, 4.5}}).translated(middle));
            break;
        }
    }
}

/// Like a scroll bar, it tells which part of the whole is on show.
void TrackPainter::paintOverview()
{
    const double pixelsPerTick = (m_width - 2 * inset) / (m_state.last - m_state.first);
    m_painter.fillRect(QRectF(inset, height - 2, m_width - 2 * inset, 2), colors().raised);
    m_painter.fillRect(QRectF(inset + (m_scale.from() - m_state.first) * pixelsPerTick, height - 2,
                              std::max(m_scale.span() * pixelsPerTick, 4.0), 2),
                       colors().mutedText);
}

void TrackPainter::paintHandle(bool hasFocus)
{
    const QPointF middle(xOf(m_state.destination), bandMiddle);
    m_painter.setPen(Qt::NoPen);
    if (hasFocus) {
        m_painter.setBrush(withAlpha(handleColor(), 70));
        m_painter.drawEllipse(middle, inset, inset);
    }
    m_painter.setPen(QPen(handleColor(), 2.5));
    m_painter.setBrush(colors().outline);
    m_painter.drawEllipse(middle, 5, 5);
}

void TrackPainter::paintHover(int tick)
{
    QStringList words{"Tick " + countText(tick), clockText(tick, m_state.tickRate)};
    for (const TrackMark& mark : m_state.marks) {
        if (mark.tick == tick)
            words << mark.description();
    }
    const QString text = words.join("  ·  ");
    const double width = QFontMetricsF(m_painter.font()).horizontalAdvance(text) + 14;
    const QRectF flag(std::max(std::min(xOf(tick) - width / 2, m_width - width), 0.0), 0, width,
                      rulerTextHeight + 1);
    if (tick != m_state.destination)
        m_painter.fillRect(QRectF(xOf(tick) - 0.5, flag.bottom(), 1, marksTop - flag.bottom()),
                           colors().text);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colors().border);
    m_painter.drawRoundedRect(flag, 4, 4);
    m_painter.setPen(colors().text);
    m_painter.drawText(flag, Qt::AlignCenter, text);
}

double TrackPainter::xOf(double tick) const
{
    return inset + m_scale.placeOf(tick) * (m_width - 2 * inset);
}

QColor TrackPainter::handleColor() const
{
    return m_state.isRewound ? colors().paused : colors().accent;
}

} // namespace tidepool
