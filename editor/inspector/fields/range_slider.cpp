#include "editor/inspector/fields/range_slider.h"

#include "editor/theme/colors.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

constexpr double sliderKnobRadius = 6;

} // namespace

RangeSlider::RangeSlider()
{
    setMinimumSize(40, 22);
}

void RangeSlider::setShare(std::optional<double> share)
{
    if (std::exchange(m_share, share) != share)
        update();
}

bool RangeSlider::event(QEvent* event)
{
    // No shortcut acts in the middle of a drag.
    if (event->type() != QEvent::ShortcutOverride || !m_isDragged)
        return QWidget::event(event);
    event->accept();
    return true;
}

void RangeSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || std::exchange(m_isDragged, true))
        return;
    grabKeyboard(); // For Esc.
    emit pressed();
    mouseMoveEvent(event);
}

void RangeSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isDragged)
        emit moved(std::clamp((event->position().x() - sliderKnobRadius) / (width() - 2 * sliderKnobRadius),
                              0.0, 1.0));
}

void RangeSlider::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        endDrag(true);
}

void RangeSlider::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        endDrag(false);
}

void RangeSlider::hideEvent(QHideEvent*)
{
    endDrag(true);
}

void RangeSlider::endDrag(bool isKept)
{
    if (!std::exchange(m_isDragged, false))
        return;
    releaseKeyboard();
    emit released(isKept);
}

void RangeSlider::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF start(sliderKnobRadius, height() / 2.0);
    const QPointF length(width() - 2 * sliderKnobRadius, 0);
    painter.setPen(QPen(colors().border, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, start + length);
    if (!m_share)
        return;
    const QPointF knob = start + length * (*m_share > 0 ? std::min(*m_share, 1.0) : 0);
    painter.setPen(QPen(isEnabled() ? colors().accent : colors().disabled, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, knob);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isEnabled() ? colors().text : colors().disabled);
    painter.drawEllipse(knob, sliderKnobRadius - 1, sliderKnobRadius - 1);
}

} // namespace tidepool
