#pragma once

#include "core/lang/check/names/suggestion.h"

namespace tidepool::checker {

/// Finds the entities of prefabs by name, through nested prefabs too, without expanding any.
class PrefabIndex {
public:
    /// One entity of an instance.
    struct Node {
        /// The block that makes it, which may belong to a nested prefab.
        PrefabBlockId block{};
        /// Where the entities of that block's prefab begin in the instance.
        std::uint32_t offset = 0;
    };

    explicit PrefabIndex(const Prefabs& prefabs) : m_prefabs(prefabs) {}

    /// The name must outlive the index.
    void add(PrefabBlockId parent, std::string_view name, PrefabBlockId child);

    std::uint32_t entityOf(Node node) const { return node.offset + m_prefabs[node.block].entity; }
    std::optional<Node> findChild(Node parent, std::string_view name) const;
    /// Only among the children that `parent` has from its base.
    std::optional<Node> findInheritedChild(Node parent, std::string_view name) const;
    void offerChildren(Suggestion& suggestion, Node parent) const;

private:
    std::optional<Node> baseOf(Node node) const;

    const Prefabs& m_prefabs;
    std::unordered_map<PrefabBlockId, std::unordered_map<std::string_view, PrefabBlockId>> m_children;
};

} // namespace tidepool::checker
