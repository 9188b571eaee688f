#include "renderer/gui/containers.h"

#include "renderer/gui/rects.h"

#include <glm/common.hpp>

namespace tidepool::gui {

namespace {

constexpr float screenMargin = 12;
constexpr Color modalDimming{0, 0, 0, 0.5F};

} // namespace

void Containers::beginGroup(CallSite site, LayoutDirection direction)
{
    m_surface->layout.beginGroup(m_surface->ids.next(site), direction, m_surface->theme.spacing);
    m_isArea.push_back(false);
}

void Containers::beginArea(CallSite site, const Placement& placement)
{
    openArea(m_surface->ids.next(site), placement, false);
}

bool Containers::beginModal(CallSite site, Anchor anchor)
{
    const WidgetId id = m_surface->ids.next(site);
    if (m_surface->interaction.isDismissed(id))
        return false;
    openArea(id, anchor, true);
    return true;
}

void Containers::end()
{
    if (m_isArea.empty())
        return;
    const Float2 contentSize = m_surface->layout.end();
    if (m_isArea.back())
        closeArea(contentSize);
    m_isArea.pop_back();
}

void Containers::endAll()
{
    while (!m_isArea.empty())
        end();
}

void Containers::clear()
{
    m_isArea.clear();
    m_areas.clear();
}

void Containers::openArea(WidgetId id, const Placement& placement, bool isModal)
{
    Canvas& canvas = *m_surface->canvas;
    Area area{.placement = placement,
              .theme = m_surface->theme,
              .isModal = isModal,
              .outerClip = m_surface->interaction.clip()};
    m_surface->interaction.setClip(Bounds::everything());
    Painter painter(canvas, area.theme);
    area.start = mark();
    if (isModal) {
        m_surface->interaction.beginModal(id);
        painter.fill(inset(rectAt({0, 0}, canvas.screenSize()), Float2(-1)), modalDimming);
    }
    area.shadow = canvas.reserveShape();
    area.panel = canvas.reserveShape();
    area.target = m_surface->interaction.addArea(id);
    area.content = mark();

    const Rect rect = rectOf(area, m_surface->layout.lastSizeOf(id));
    const float width =
        std::holds_alternative<Rect>(placement) ? rect.width : canvas.screenSize().x - 2 * screenMargin;
    area.position = rect.position();
    m_surface->layout.beginDetached(id, area.position + area.theme.padding, width - 2 * area.theme.padding);
    m_areas.push_back(std::move(area));
    m_isArea.push_back(true);
}

void Containers::closeArea(Float2 contentSize)
{
    const Area area = std::move(m_areas.back());
    m_areas.pop_back();
    const Painter guiLayer(*m_surface->canvas, area.theme);
    const Rect rect = rectOf(area, contentSize);

    if (std::holds_alternative<Anchor>(area.placement) && rect.position() != area.position) {
        const Float2 offset = rect.position() - area.position;
        shiftSince(area.content, offset);
        for (const auto& [start, end] : area.inner) {
            shiftSince(start, -offset);
            shiftSince(end, offset);
        }
    }
    paintPanel(area, rect);
    m_surface->interaction.targets()[area.target].box = cornersOf(rect);

    m_surface->interaction.setClip(area.outerClip);
    if (area.isModal)
        m_surface->interaction.endModal();
    if (!m_areas.empty())
        m_areas.back().inner.emplace_back(area.start, mark());
}

Rect Containers::rectOf(const Area& area, Float2 contentSize) const
{
    if (const auto* rect = std::get_if<Rect>(&area.placement))
        return *rect;
    const Float2 size = contentSize + 2 * area.theme.padding;
    const Float2 spare = glm::max(m_surface->canvas->screenSize() - 2 * screenMargin - size, Float2(0));
    return rectAt(screenMargin + glm::floor(spare * placeInBox(std::get<Anchor>(area.placement))), size);
}

void Containers::paintPanel(const Area& area, const Rect& rect)
{
    const GuiTheme& theme = area.theme;
    // A see-through panel would show all of a solid shadow, so the shadow fades with it.
    if (theme.shadowSize > 0) {
        m_surface->canvas->fillShape(area.shadow, {.center = rect.center() + Float2(0, theme.shadowSize / 4),
                                                   .size = rect.size(),
                                                   .radius = theme.radius,
                                                   .color = theme.shadow * Color{1, 1, 1, theme.panel.a},
                                                   .soft = theme.shadowSize});
    }
    m_surface->canvas->fillShape(area.panel, {.center = rect.center(),
                                              .size = rect.size(),
                                              .radius = theme.radius,
                                              .color = theme.panel,
                                              .outline = theme.borderWidth,
                                              .outlineColor = theme.border});
}

Containers::Mark Containers::mark()
{
    return {m_surface->canvas->recorder().mark(), m_surface->interaction.targets().size()};
}

void Containers::shiftSince(const Mark& mark, Float2 offset)
{
    m_surface->canvas->recorder().shiftSince(mark.paint, offset);
    for (Target& target : m_surface->interaction.targets().subspan(mark.targets)) {
        for (Bounds* bounds : {&target.box, &target.clip})
            *bounds = {bounds->min + offset, bounds->max + offset};
    }
}

} // namespace tidepool::gui
