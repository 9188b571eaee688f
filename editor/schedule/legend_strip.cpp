#include "editor/schedule/legend_strip.h"

#include "editor/schedule/schedule_view.h"

#include <QPainter>

namespace tidepool {
namespace {

constexpr int legendMargin = 8;

DiagramLegend legendOf(const ScheduleView& view, int width)
{
    return {*view.diagram(), view.marks().costs, static_cast<double>(width - 2 * legendMargin)};
}

} // namespace

LegendStrip::LegendStrip(const ScheduleView& view) : m_view(view)
{
    setAccessibleName("Legend");
    refresh();
}

void LegendStrip::refresh()
{
    // A preview must not move the advice that is pointed at.
    if (!m_view.isPreviewing())
        setFixedHeight(m_view.diagram() ? static_cast<int>(legendOf(m_view, width()).height()) + 2 : 0);
    update();
}

void LegendStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_view.diagram())
        legendOf(m_view, width()).paint(painter, {legendMargin, 1});
}

} // namespace tidepool
