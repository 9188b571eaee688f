#include "editor/viewport/tools/box_drag.h"

#include "editor/project/workspace.h"
#include "editor/theme/colors.h"

#include <QPainter>

#include <algorithm>

namespace tidepool {

BoxDrag::BoxDrag(const ToolContext& context, const Pointer& press)
    : m_context(context),
      m_corner(context.sight.projection().toWorld(press.pixel)),
      m_adds(press.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)),
      m_backdrop(context.sight.itemsAt(press.pixel))
{}

void BoxDrag::follow(const Pointer& pointer)
{
    // A box with no width would touch nothing.
    m_box = QRectF(m_context.sight.projection().toScreen(m_corner), pointer.pixel)
                .normalized()
                .adjusted(0, 0, 0.5, 0.5);
    m_touched = m_context.sight.itemsIn(m_box);
    std::erase_if(m_touched,
                  [this](const Selectable& item) { return std::ranges::count(m_backdrop, item) > 0; });
}

void BoxDrag::finish()
{
    Selection& selection = m_context.workspace.selection();
    std::vector<Selectable> items = m_adds ? selection.items() : std::vector<Selectable>();
    items.insert(items.end(), m_touched.begin(), m_touched.end());
    selection.set(std::move(items));
}

void BoxDrag::paint(QPainter& painter) const
{
    painter.setPen(QPen(overlayColors().accent, 1));
    painter.setBrush(withAlpha(overlayColors().accent, 30));
    painter.drawRect(QRectF(m_box.toRect()).translated(0.5, 0.5));
}

} // namespace tidepool
