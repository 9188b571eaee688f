#include "renderer/gui/targets.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace tidepool::gui {

namespace {

/// Lower is nearer. Staying in line counts for more than being close; of two alike, the one whose
/// leading corner lines up better wins.
std::pair<float, float> remoteness(const Bounds& from, const Bounds& to, Float2 direction)
{
    constexpr float strayingCost = 3;
    const Float2 along = glm::abs(direction);
    const Float2 across = Float2(1) - along;
    const Float2 gap = glm::max(glm::max(to.min - from.max, from.min - to.max), Float2(0));
    return {glm::dot(gap, along + across * strayingCost), glm::dot(glm::abs(to.min - from.min), across)};
}

bool liesAhead(const Bounds& from, const Bounds& to, Float2 direction)
{
    const float middle = glm::dot((from.min + from.max) * 0.5F, direction);
    return std::min(glm::dot(to.min, direction), glm::dot(to.max, direction)) >= middle;
}

} // namespace

WidgetId Targets::topmostAt(Float2 point) const
{
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Target& target) {
        return target.modal == topModal && target.visibleBox().contains(point);
    });
    return found == all.rend() ? WidgetId::None : found->id;
}

const Target* Targets::findFocusable(WidgetId id) const
{
    const auto found = std::ranges::find(all, id, &Target::id);
    return found != all.end() && canFocus(*found) ? &*found : nullptr;
}

WidgetId Targets::following(WidgetId from, bool isBackwards) const
{
    std::vector<WidgetId> order;
    for (const Target& target : all) {
        if (canFocus(target))
            order.push_back(target.id);
    }
    if (order.empty())
        return WidgetId::None;
    if (isBackwards)
        std::ranges::reverse(order);

    const auto found = std::ranges::find(order, from);
    return found == order.end() || found + 1 == order.end() ? order.front() : *(found + 1);
}

WidgetId Targets::neighbor(const Target& from, Float2 direction) const
{
    const Target* nearest = nullptr;
    for (const Target& target : all) {
        if (target.id == from.id || !canFocus(target) || !liesAhead(from.box, target.box, direction))
            continue;
        if (!nearest ||
            remoteness(from.box, target.box, direction) < remoteness(from.box, nearest->box, direction))
            nearest = &target;
    }
    return nearest ? nearest->id : WidgetId::None;
}

} // namespace tidepool::gui
