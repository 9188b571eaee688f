#include "core/schedule/order.h"

#include <queue>

#include <algorithm>
#include <limits>
#include <map>

namespace tidepool {
namespace {

/// A moment on the line that a group of phases draws through the tick. An item starts after some
/// gates and ends before others, which says everything about phases, empty ones included.
struct Gate {
    std::uint32_t group;
    std::uint32_t phase;
    std::int64_t moment;
    auto operator<=>(const Gate&) const = default;
};

/// Calls `visit(gate, range)` for each gate that the item comes before, or after.
template <class Function>
void forEachGate(const Placement& placement, OrderRule::Side side, Function visit)
{
    using Limits = std::numeric_limits<std::int64_t>;
    const bool isBefore = side == OrderRule::Side::Before;
    if (const auto& phase = placement.phase) {
        const std::int64_t opening = std::int64_t{placement.offset} * 2;
        visit(Gate{phase->group, phase->index, isBefore ? opening + 1 : opening}, placement.phaseRange);
    }
    for (const OrderRule& rule : placement.rules) {
        if (const auto* phase = std::get_if<Phase>(&rule.other); phase && rule.side == side)
            visit(Gate{phase->group, phase->index, isBefore ? Limits::min() : Limits::max()}, rule.range);
    }
}

const OrderRule* findRule(const Placement& placement, OrderRule::Side side, std::size_t other)
{
    const auto found = std::ranges::find_if(placement.rules, [&](const OrderRule& rule) {
        const auto* named = std::get_if<std::size_t>(&rule.other);
        return rule.side == side && named && *named == other;
    });
    return found == placement.rules.end() ? nullptr : &*found;
}

/// What must come before what. The first nodes are the items; the others are gates.
class OrderGraph {
public:
    explicit OrderGraph(std::span<const Placement> items) : m_items(items), m_nodes(items.size())
    {
        for (std::size_t item = 0; item < items.size(); ++item)
            linkItem(item);
        const std::pair<const Gate, std::size_t>* previous = nullptr;
        for (const auto& gate : m_gates) {
            if (previous && previous->first.group == gate.first.group)
                link(previous->second, gate.second);
            previous = &gate;
        }
    }

    /// Places all that no loop holds up.
    std::vector<std::size_t> sort()
    {
        // A gate takes no turn, so it is passed as soon as it is open.
        const auto goesLater = [this](std::size_t a, std::size_t b) {
            return std::pair(isItem(a), a) > std::pair(isItem(b), b);
        };
        std::priority_queue<std::size_t, std::vector<std::size_t>, decltype(goesLater)> ready(goesLater);
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            if (!isHeldUp(node))
                ready.push(node);
        }
        std::vector<std::size_t> placed;
        while (!ready.empty()) {
            const std::size_t node = ready.top();
            ready.pop();
            if (isItem(node))
                placed.push_back(node);
            for (const std::size_t next : m_nodes[node].successors) {
                if (--m_nodes[next].unmet == 0)
                    ready.push(next);
            }
        }
        return placed;
    }

    bool isHeldUp(std::size_t node) const { return m_nodes[node].unmet > 0; }

    /// After sorting, whatever is held up has a predecessor that is too, so walking back ends in a loop.
    std::vector<LoopStep> loopBehind(std::size_t node) const
    {
        std::vector<std::size_t> path;
        std::vector<bool> visited(m_nodes.size());
        while (!visited[node]) {
            visited[node] = true;
            path.push_back(node);
            node = *std::ranges::find_if(m_nodes[node].predecessors,
                                         [this](std::size_t other) { return isHeldUp(other); });
        }
        path.erase(path.begin(), std::ranges::find(path, node));
        std::erase_if(path, [this](std::size_t other) { return !isItem(other); });
        std::ranges::reverse(path);
        std::ranges::rotate(path, std::ranges::min_element(path));

        std::vector<LoopStep> loop;
        loop.reserve(path.size());
        for (std::size_t i = 0; i < path.size(); ++i) {
            const std::size_t item = path[i];
            const std::size_t next = path[(i + 1) % path.size()];
            loop.push_back({item, findPrecedences(item, m_items[item], next, m_items[next]).front()});
        }
        return loop;
    }

private:
    struct Node {
        std::vector<std::size_t> successors;
        std::vector<std::size_t> predecessors;
        std::size_t unmet = 0;
    };

    bool isItem(std::size_t node) const { return node < m_items.size(); }

    std::size_t nodeOf(const Gate& gate)
    {
        const auto [entry, isNew] = m_gates.try_emplace(gate, m_nodes.size());
        if (isNew)
            m_nodes.emplace_back();
        return entry->second;
    }

    void link(std::size_t earlier, std::size_t later)
    {
        m_nodes[earlier].successors.push_back(later);
        m_nodes[later].predecessors.push_back(earlier);
        ++m_nodes[later].unmet;
    }

    void linkItem(std::size_t item)
    {
        using enum OrderRule::Side;
        for (const OrderRule& rule : m_items[item].rules) {
            if (const auto* other = std::get_if<std::size_t>(&rule.other))
                rule.side == Before ? link(item, *other) : link(*other, item);
        }
        forEachGate(m_items[item], Before, [&](const Gate& gate, SourceRange) { link(item, nodeOf(gate)); });
        forEachGate(m_items[item], After, [&](const Gate& gate, SourceRange) { link(nodeOf(gate), item); });
    }

    std::span<const Placement> m_items;
    std::vector<Node> m_nodes;
    std::map<Gate, std::size_t> m_gates;
};

} // namespace

Order findOrder(std::span<const Placement> items)
{
    OrderGraph graph(items);
    Order order{graph.sort()};
    for (std::size_t item = 0; item < items.size(); ++item) {
        if (!graph.isHeldUp(item))
            continue;
        order.items.push_back(item);
        if (order.loop.empty())
            order.loop = graph.loopBehind(item);
    }
    return order;
}

std::vector<Precedence> findPrecedences(std::size_t earlier, const Placement& earlierPlacement,
                                        std::size_t later, const Placement& laterPlacement)
{
    using enum OrderRule::Side;
    std::vector<Precedence> found;
    if (const OrderRule* rule = findRule(laterPlacement, After, earlier))
        found.push_back({Precedence::Cause::After, {}, rule->range});
    if (const OrderRule* rule = findRule(earlierPlacement, Before, later))
        found.push_back({Precedence::Cause::Before, rule->range, {}});

    std::optional<Precedence> byPhases;
    forEachGate(earlierPlacement, Before, [&](const Gate& end, SourceRange earlierRange) {
        forEachGate(laterPlacement, After, [&](const Gate& start, SourceRange laterRange) {
            if (!byPhases && end.group == start.group && end <= start)
                byPhases = {Precedence::Cause::Phases, earlierRange, laterRange};
        });
    });
    if (byPhases)
        found.push_back(*byPhases);
    return found;
}

} // namespace tidepool
