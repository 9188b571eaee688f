#include "renderer/gui/layout.h"

#include "renderer/gui/rects.h"

#include <algorithm>
#include <cmath>

namespace tidepool::gui {

void Layout::beginFrame(float screenWidth)
{
    m_open.clear();
    m_contents.clear();
    beginDetached(WidgetId::None, {0, 0}, screenWidth);
}

void Layout::endFrame()
{
    end();
    std::swap(m_contents, m_lastContents);
}

Rect Layout::place(const Demand& demand, float spacing)
{
    Container& container = m_open.back();
    float width = demand.widths.natural;
    if (demand.stretches && container.direction == LayoutDirection::Column)
        width = std::max(width, container.last.widths.natural);
    width = std::max(std::min(width, container.roomFor(demand.widths)), demand.widths.minimum);

    const Rect rect = rectAt(container.nextPosition(spacing), {width, demand.height});
    container.add({rect.size(), demand.widths}, spacing);
    return rect;
}

void Layout::addSpace(float size)
{
    Container& container = m_open.back();
    const bool hadItems = container.hasItems;
    container.add(container.direction == LayoutDirection::Column ? Content{{0, size}, {}}
                                                                 : Content{{size, 0}, {size, size}},
                  0);
    container.hasItems = hadItems;
}

void Layout::beginGroup(WidgetId id, LayoutDirection direction, float spacing)
{
    const Container& parent = m_open.back();
    const Content last = lastContentOf(id);
    m_open.push_back({.id = id,
                      .direction = direction,
                      .origin = parent.nextPosition(spacing),
                      .availableWidth = parent.roomFor(last.widths),
                      .last = last,
                      .spacingInParent = spacing});
}

void Layout::beginDetached(WidgetId id, Float2 origin, float availableWidth)
{
    m_open.push_back(
        {.id = id, .origin = origin, .availableWidth = availableWidth, .last = lastContentOf(id)});
}

Float2 Layout::end()
{
    const Container container = m_open.back();
    m_open.pop_back();
    m_contents[container.id] = container.content;
    if (container.spacingInParent && container.content.size != Float2(0))
        m_open.back().add(container.content, *container.spacingInParent);
    return container.content.size;
}

Layout::Content Layout::lastContentOf(WidgetId id) const
{
    const auto found = m_lastContents.find(id);
    return found == m_lastContents.end() ? Content{} : found->second;
}

Float2 Layout::Container::nextPosition(float spacing) const
{
    const Float2 offset = content.size + (hasItems ? spacing : 0);
    return origin + (direction == LayoutDirection::Column ? Float2(0, offset.y) : Float2(offset.x, 0));
}

float Layout::Container::roomFor(Widths widths) const
{
    const float excess = last.widths.natural - availableWidth;
    const float slack = last.widths.natural - last.widths.minimum;
    if (direction == LayoutDirection::Column || excess <= 0 || slack <= 0)
        return availableWidth;
    // In a row that is too long, each item gives up the same share of what it can spare.
    return std::floor(std::lerp(widths.natural, widths.minimum, std::min(excess / slack, 1.0F)));
}

void Layout::Container::add(const Content& item, float spacing)
{
    const float gap = hasItems ? spacing : 0;
    if (direction == LayoutDirection::Column) {
        content.size = {std::max(content.size.x, item.size.x), content.size.y + gap + item.size.y};
        content.widths.natural = std::max(content.widths.natural, item.widths.natural);
        content.widths.minimum = std::max(content.widths.minimum, item.widths.minimum);
    } else {
        content.size = {content.size.x + gap + item.size.x, std::max(content.size.y, item.size.y)};
        content.widths.natural += gap + item.widths.natural;
        content.widths.minimum += gap + item.widths.minimum;
    }
    hasItems = true;
}

} // namespace tidepool::gui
