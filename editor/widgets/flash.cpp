#include "editor/widgets/flash.h"

#include "editor/theme/colors.h"

#include <QPainter>

#include <algorithm>

namespace tidepool {

Flash::Flash(QWidget& parent) : QWidget(&parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    lower();
    connect(&m_fading, &QTimer::timeout, this, [this] {
        update();
        if (Clock::now() - m_start >= duration) {
            m_fading.stop();
            hide();
        }
    });
}

void Flash::over(QWidget& widget, const QRect& area)
{
    auto* flash = widget.findChild<Flash*>({}, Qt::FindDirectChildrenOnly);
    if (!flash)
        flash = new Flash(widget);
    flash->m_start = Clock::now();
    flash->m_fading.start(step);
    flash->setGeometry(area);
    flash->show();
    flash->update();
}

QColor Flash::colorSince(Clock::time_point start)
{
    constexpr double brightest = 56;
    const double spent = std::chrono::duration<double>(Clock::now() - start) / duration;
    // It holds for a while, so that a value that keeps changing does not flicker.
    return withAlpha(colors().warning, static_cast<int>(brightest * std::clamp(1.6 * (1 - spent), 0.0, 1.0)));
}

void Flash::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorSince(m_start));
    painter.drawRoundedRect(rect(), 4, 4);
}

} // namespace tidepool
