#pragma once

#include "core/authoring/scenes/node.h"

#include <set>

namespace tidepool::authoring {

/// What any typed text is saved as: `big red ball` becomes `bigRedBall`, and `2 doors` `_2Doors`.
/// A valid name stays as it is. Text with no ASCII letter or digit gives `fallback`.
std::string identifierFor(std::string_view typed, std::string_view fallback = "Entity");

/// What the child `name` of `parent` is called once it is renamed to any typed text.
std::string nameAfterRename(const Node& parent, std::string_view name, std::string_view typed);

/// Hands out names for new children of one entity, which differ from its children's and from each other.
class NamePicker {
public:
    NamePicker() = default;
    explicit NamePicker(Node parent);

    void reserve(std::string name) { m_taken.insert(std::move(name)); }
    /// `Ball` if that is free, or else `Ball2`, `Ball3` and so on.
    std::string pick(std::string_view wanted);

private:
    bool isTaken(const std::string& name) const;

    std::optional<Node> m_parent;
    std::set<std::string> m_taken;
    /// The last number tried for each stem.
    std::map<std::string, int> m_counts;
};

} // namespace tidepool::authoring
