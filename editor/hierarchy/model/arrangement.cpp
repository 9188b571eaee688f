#include "editor/hierarchy/model/arrangement.h"

#include <algorithm>
#include <ranges>

namespace tidepool {
namespace {

void cutCycles(std::span<std::uint32_t> above)
{
    std::vector<std::uint32_t> reachedFrom(above.size(), noRow);
    for (std::uint32_t start = 0; start < above.size(); ++start) {
        std::uint32_t row = start;
        for (; row != noRow && reachedFrom[row] == noRow; row = above[row])
            reachedFrom[row] = start;
        if (row == noRow || reachedFrom[row] != start)
            continue;
        std::uint32_t first = row;
        for (std::uint32_t member = above[row]; member != row; member = above[member])
            first = std::min(first, member);
        above[first] = noRow;
    }
}

void cutDeepChains(std::span<std::uint32_t> above)
{
    // Counted from 1, so that 0 is not known yet.
    std::vector<std::uint32_t> depths(above.size());
    std::vector<std::uint32_t> chain;
    for (std::uint32_t start = 0; start < above.size(); ++start) {
        chain.clear();
        for (std::uint32_t row = start; row != noRow && depths[row] == 0; row = above[row])
            chain.push_back(row);
        for (const std::uint32_t row : chain | std::views::reverse) {
            if (above[row] != noRow && depths[above[row]] == mostArrangedDepth)
                above[row] = noRow;
            depths[row] = above[row] == noRow ? 1 : depths[above[row]] + 1;
        }
    }
}

} // namespace

Selectable Arrangement::targetOf(const Selectable& source) const
{
    if (const auto* path = std::get_if<authoring::EntityPath>(&source)) {
        const auto edge = written.find(*path);
        return edge == written.end() ? Selectable() : edge->second;
    }
    const auto* entity = std::get_if<EntityRef>(&source);
    if (!entity)
        return {};
    const auto edge = std::ranges::lower_bound(live, *entity, {}, &std::pair<EntityRef, EntityRef>::first);
    return edge == live.end() || edge->first != *entity ? Selectable() : edge->second;
}

void cutIntoTrees(std::span<std::uint32_t> above)
{
    cutCycles(above);
    cutDeepChains(above);
}

} // namespace tidepool
