#pragma once

#include "core/authoring/scenes/node.h"

#include <QStringList>

#include <functional>
#include <unordered_map>

namespace tidepool {

/// Which entities of a scene file a search leaves in the tree.
class SceneSearch {
public:
    /// Gives the id that an entity has in the preview, or empty.
    using IdOf = std::function<QString(const authoring::EntityPath&)>;

    /// Every word must be part of an entity's name, its prefab's or a component's, or begin its id.
    explicit SceneSearch(const QString& text = {}, IdOf idOf = {});

    bool isEmpty() const { return m_words.isEmpty(); }
    /// Whether the result may differ when the preview's entities do.
    bool readsIds() const;
    /// Whether a child of `parent` matches, or something under it does.
    bool keeps(const authoring::Node& parent, std::string_view name, std::uint64_t revision) const;
    /// For when the same text may have come to mean something else.
    void forget() { m_verdicts.clear(); }

private:
    bool keeps(const authoring::Node& node) const;
    bool matches(const authoring::Node& node, const QString& word) const;

    QStringList m_words;
    IdOf m_idOf;
    /// By revision, so that an edit has only the edited entities searched again.
    mutable std::unordered_map<std::uint64_t, bool> m_verdicts;
};

} // namespace tidepool
