#include "editor/widgets/tab_order.h"

#include <QScrollArea>

#include <algorithm>
#include <span>

namespace tidepool {
namespace {

/// A widget's place among its siblings, and the stops in it.
struct TabGroup {
    QRect box;
    std::vector<QWidget*> stops;
};

/// Qt does not hide a dock that is behind another, but moves it out of the window.
bool isParkedOutside(const QWidget& widget)
{
    return widget.x() < 0 && widget.geometry().right() < 0;
}

/// Sorts the groups along one axis, and counts those before the first gap that runs right across.
std::size_t countBeforeGap(std::span<TabGroup> groups, int (QRect::*start)() const, int (QRect::*end)() const)
{
    std::ranges::stable_sort(groups, {}, [start](const TabGroup& group) { return (group.box.*start)(); });
    std::size_t count = 1;
    for (int reach = (groups[0].box.*end)(); count < groups.size() && (groups[count].box.*start)() <= reach;)
        reach = std::max(reach, (groups[count++].box.*end)());
    return count;
}

void sortForReading(std::span<TabGroup> groups)
{
    while (groups.size() > 1) {
        std::size_t count = countBeforeGap(groups, &QRect::top, &QRect::bottom);
        if (count == groups.size())
            count = countBeforeGap(groups, &QRect::left, &QRect::right);
        // They overlap.
        if (count == groups.size())
            return;
        sortForReading(groups.first(count));
        groups = groups.subspan(count);
    }
}

/// `focused` is listed even if only a click could have led to it.
std::vector<QWidget*> gatherTabStops(QWidget& area, const QWidget* focused)
{
    std::vector<TabGroup> groups;
    for (QWidget* child : area.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow() || !child->isVisible() || !child->isEnabled() || isParkedOutside(*child))
            continue;
        if (std::vector<QWidget*> stops = gatherTabStops(*child, focused); !stops.empty())
            groups.push_back({child->geometry(), std::move(stops)});
    }
    sortForReading(groups);

    std::vector<QWidget*> stops;
    // A page scrolls to its own stops.
    const bool leavesItToOthers = area.focusProxy() || (qobject_cast<QScrollArea*>(&area) && !groups.empty());
    if (&area == focused || ((area.focusPolicy() & Qt::TabFocus) != 0 && !leavesItToOthers))
        stops.push_back(&area);
    for (const TabGroup& group : groups)
        stops.insert(stops.end(), group.stops.begin(), group.stops.end());
    return stops;
}

} // namespace

bool canHoldFocus(const QWidget& widget)
{
    for (const QWidget* each = &widget; !each->isWindow(); each = each->parentWidget()) {
        if (isParkedOutside(*each))
            return false;
    }
    return widget.isVisible() && widget.isEnabled();
}

std::vector<QWidget*> tabStopsIn(QWidget& area)
{
    return gatherTabStops(area, nullptr);
}

bool stepFocus(QWidget& window, bool isForward)
{
    QWidget* focused = window.focusWidget();
    // Qt asks this of a widget that is being hidden or disabled too. FocusKeeper finds a better place.
    if (focused && !canHoldFocus(*focused)) {
        focused->clearFocus();
        return true;
    }
    std::vector<QWidget*> stops = gatherTabStops(window, focused);
    if (stops.empty())
        return false;
    if (!isForward)
        std::ranges::reverse(stops);
    const auto current = std::ranges::find(stops, focused);
    QWidget* next = stops.end() - current > 1 ? *(current + 1) : stops.front();
    next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace tidepool
