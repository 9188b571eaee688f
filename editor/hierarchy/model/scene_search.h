#pragma once

#include "core/authoring/scenes/node.h"

#include <QString>

#include <functional>
#include <unordered_map>

namespace tidepool {

/// Which entities of a scene file a search leaves in the tree.
class SceneSearch {
public:
    /// Gives the id that an entity has in the preview, or empty.
    using IdOf = std::function<QString(const authoring::EntityPath&)>;
    using IsFound = std::function<bool(const authoring::EntityPath&)>;

    /// Every word must be part of an entity's name, its prefab's or a component's, or begin its id.
    explicit SceneSearch(const QString& text = {}, IdOf idOf = {});
    /// For a query, which the preview has answered.
    explicit SceneSearch(IsFound isFound) : m_isFound(std::move(isFound)) {}

    bool isEmpty() const { return m_words.empty() && !m_isFound; }
    /// Whether the result may differ when the preview's entities do.
    bool readsPreview() const;
    /// Whether the entity itself matches.
    bool finds(const authoring::Node& node) const;
    /// Whether a child of `parent` matches, or something under it does.
    bool keeps(const authoring::Node& parent, std::string_view name, std::uint64_t revision) const;
    /// The same, but quicker, for a child that is one block with nothing under it.
    bool keepsLeaf(const authoring::Node& parent, const authoring::Block& leaf) const;
    /// For when the same text may have come to mean something else.
    void forget() { m_verdicts.clear(); }

private:
    bool keeps(const authoring::Node& node) const;
    /// `pathOf` is called only if need be, since most of a search's time would go into it.
    template <class PathOf>
    bool matches(std::span<const authoring::Layer> layers, PathOf pathOf) const;

    std::vector<std::string> m_words;
    IdOf m_idOf;
    IsFound m_isFound;
    /// By revision, so that an edit has only the edited entities searched again.
    mutable std::unordered_map<std::uint64_t, bool> m_verdicts;
};

} // namespace tidepool
