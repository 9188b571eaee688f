#include "core/lang/check/prefabs/prefab_index.h"

namespace tidepool::checker {

void PrefabIndex::add(PrefabBlockId parent, std::string_view name, PrefabBlockId child)
{
    m_children[parent].emplace(name, child);
}

std::optional<PrefabIndex::Node> PrefabIndex::findChild(Node parent, std::string_view name) const
{
    if (const auto children = m_children.find(parent.block); children != m_children.end()) {
        if (const auto child = children->second.find(name); child != children->second.end())
            return Node{child->second, parent.offset};
    }
    return findInheritedChild(parent, name);
}

std::optional<PrefabIndex::Node> PrefabIndex::findInheritedChild(Node parent, std::string_view name) const
{
    const std::optional<Node> base = baseOf(parent);
    return base ? findChild(*base, name) : std::nullopt;
}

void PrefabIndex::offerChildren(Suggestion& suggestion, Node parent) const
{
    if (!suggestion.isWorthSeeking())
        return;
    if (const auto children = m_children.find(parent.block); children != m_children.end()) {
        for (const auto& [name, child] : children->second)
            suggestion.consider(name);
    }
    if (const std::optional<Node> base = baseOf(parent))
        offerChildren(suggestion, *base);
}

std::optional<PrefabIndex::Node> PrefabIndex::baseOf(Node node) const
{
    const std::optional<PrefabId> base = m_prefabs[node.block].base;
    return base ? std::optional(Node{m_prefabs[*base].blocks.front(), entityOf(node)}) : std::nullopt;
}

} // namespace tidepool::checker
