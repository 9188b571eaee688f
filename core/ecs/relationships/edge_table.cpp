#include "core/ecs/relationships/edge_table.h"

#include <bit>

namespace tidepool {

EdgeTable::Id EdgeTable::find(Entity source, Entity target) const
{
    if (m_traits.isExclusive) {
        const Id only = firstFrom(source);
        return m_edges[only].target == target ? only : none;
    }
    const auto found = m_byEnds.find({source, target});
    return found == m_byEnds.end() ? none : found->second;
}

std::vector<Entity> EdgeTable::targetsOf(Entity source) const
{
    std::vector<Entity> targets;
    for (Id edge = firstFrom(source); edge != none; edge = nextFrom(edge))
        targets.push_back(target(edge));
    return targets;
}

std::vector<Entity> EdgeTable::sourcesOf(Entity target) const
{
    std::vector<Entity> sources;
    for (Id edge = firstTo(target); edge != none; edge = nextTo(edge))
        sources.push_back(source(edge));
    return sources;
}

EdgeTable::Id EdgeTable::add(Entity source, Entity target)
{
    if (m_unused.empty()) {
        m_unused.push_back(static_cast<Id>(m_edges.size()));
        m_edges.emplace_back();
    }
    const Id edge = m_unused.back();
    m_unused.pop_back();
    m_edges[edge] = {source, target};
    append(edge, Outgoing);
    if (m_traits.hasReverseIndex)
        append(edge, Incoming);
    if (!m_traits.isExclusive)
        m_byEnds.emplace(Ends{source, target}, edge);
    return edge;
}

void EdgeTable::remove(Id edge)
{
    detach(edge, Outgoing);
    if (m_traits.hasReverseIndex)
        detach(edge, Incoming);
    if (!m_traits.isExclusive)
        m_byEnds.erase({source(edge), target(edge)});
    m_unused.push_back(edge);
}

void EdgeTable::sendToBack(Id edge)
{
    detach(edge, Incoming);
    append(edge, Incoming);
}

std::size_t EdgeTable::HashOfEnds::operator()(const Ends& ends) const
{
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    return std::rotr(ends.first.bits, 32) * goldenRatio + std::rotr(ends.second.bits, 32);
}

EdgeTable::List& EdgeTable::listOf(Id edge, Side side)
{
    return m_lists.edit((side == Outgoing ? source(edge) : target(edge)).slot())[side];
}

void EdgeTable::append(Id edge, Side side)
{
    List& list = listOf(edge, side);
    m_edges[edge].neighbours[side] = {.previous = list.last};
    (list.last == none ? list.first : m_edges[list.last].neighbours[side].next) = edge;
    list.last = edge;
}

void EdgeTable::detach(Id edge, Side side)
{
    List& list = listOf(edge, side);
    const auto [previous, next] = m_edges[edge].neighbours[side];
    (previous == none ? list.first : m_edges[previous].neighbours[side].next) = next;
    (next == none ? list.last : m_edges[next].neighbours[side].previous) = previous;
}

} // namespace tidepool
