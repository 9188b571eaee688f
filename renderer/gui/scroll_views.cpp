#include "renderer/gui/scroll_views.h"

#include "renderer/gui/rects.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace tidepool::gui {

namespace {

constexpr float pixelsPerWheelStep = 28;
constexpr float scrollBarWidth = 6;
constexpr float scrollBarGap = 4;
constexpr float shortestScrollThumb = 20;

Float2 usableOffset(Float2 offset)
{
    return {usableLength(offset.x), usableLength(offset.y)};
}

} // namespace

void ScrollViews::beginFrame()
{
    m_open.clear();
    m_wheel = m_surface->interaction.input().scroll * Float2(pixelsPerWheelStep, -pixelsPerWheelStep);
    m_focusShift = {0, 0};
}

void ScrollViews::begin(CallSite site, const Rect& rect, Float2 offset)
{
    Interaction& interaction = m_surface->interaction;
    const WidgetId id = m_surface->ids.next(site);
    const View view{site, rect, interaction.clip(), interaction.addArea(id)};
    interaction.targets()[view.firstTarget].box = cornersOf(rect);
    interaction.setClip(view.outerClip.intersected(cornersOf(rect)));
    m_surface->layout.beginDetached(id, rect.position() - glm::round(usableOffset(offset)),
                                    rect.width - scrollBarWidth - scrollBarGap);
    m_open.push_back(view);
}

void ScrollViews::end(Float2& offset)
{
    if (m_open.empty())
        return;
    const View view = m_open.back();
    m_open.pop_back();
    Interaction& interaction = m_surface->interaction;
    const Float2 range = usableOffset(m_surface->layout.end() - view.rect.size());

    offset = glm::clamp(followFocus(view, usableOffset(offset)), Float2(0), range);
    for (const int axis : {0, 1}) {
        if (range[axis] > 0)
            offset[axis] = showBar(view, axis, offset[axis], range[axis]);
    }
    if (!interaction.isDisabled() && findInside(view, interaction.underPointer())) {
        const Float2 turned = glm::clamp(offset + m_wheel, Float2(0), range);
        m_wheel -= turned - offset;
        offset = turned;
    }
    interaction.setClip(view.outerClip);
}

const Target* ScrollViews::findInside(const View& view, WidgetId id) const
{
    const std::span<const Target> inside = m_surface->interaction.targets().subspan(view.firstTarget);
    const auto found = std::ranges::find(inside, id, &Target::id);
    return found == inside.end() ? nullptr : &*found;
}

Float2 ScrollViews::followFocus(const View& view, Float2 offset)
{
    const Target* focused = findInside(view, m_surface->interaction.focus().newcomer());
    if (!focused)
        return offset;
    const Bounds window = cornersOf(view.rect);
    // Of a widget that is larger than the view, the start is shown.
    const Float2 move = glm::min(glm::max(focused->box.max + m_focusShift - window.max, Float2(0)),
                                 focused->box.min + m_focusShift - window.min);
    m_focusShift -= move;
    return offset + move;
}

float ScrollViews::showBar(const View& view, int axis, float offset, float range)
{
    Interaction& interaction = m_surface->interaction;
    const GuiTheme& theme = m_surface->theme;
    Float2 size(scrollBarWidth);
    const float length = size[axis] = view.rect.size()[axis];
    Float2 position = cornersOf(view.rect).max - size;
    const Rect track = rectAt(position, size);
    size[axis] = std::min(std::max(length * length / (length + range), shortestScrollThumb), length / 1.25F);
    const float travel = length - size[axis];

    const WidgetId id = m_surface->ids.next(view.site);
    const Press press = interaction.addWidget(id, track, track, Focusing::Never).press;
    if (const std::optional<Float2> pointer = interaction.input().pointer;
        pointer && press.isHeld && travel > 0)
        offset =
            range * std::clamp(((*pointer)[axis] - position[axis] - size[axis] / 2) / travel, 0.0F, 1.0F);

    position[axis] += std::round(travel * offset / range);
    const float hover = interaction.highlight(id, press, theme.transition).hover;
    const float radius = std::min(theme.radius, scrollBarWidth / 2);
    Painter painter = m_surface->painter();
    painter.fill(track, theme.field, radius);
    painter.fill(rectAt(position, size), mix(theme.hot, theme.accent, press.isHeld ? 1 : hover / 2), radius);
    return offset;
}

} // namespace tidepool::gui
