#include "editor/hierarchy/model/scene_search.h"

#include <algorithm>

namespace tidepool {

SceneSearch::SceneSearch(const QString& text, IdOf idOf)
    : m_words(text.split(' ', Qt::SkipEmptyParts)), m_idOf(std::move(idOf))
{}

bool SceneSearch::readsIds() const
{
    return std::ranges::any_of(m_words, [](const QString& word) { return word.front().isDigit(); });
}

bool SceneSearch::keeps(const authoring::Node& parent, std::string_view name, std::uint64_t revision) const
{
    if (isEmpty())
        return true;
    // All the instances of a prefab share the revisions of its children.
    if (parent.base() || parent.isInherited())
        return keeps(*parent.child(name));
    if (const auto known = m_verdicts.find(revision); known != m_verdicts.end())
        return known->second;
    return m_verdicts.emplace(revision, keeps(*parent.child(name))).first->second;
}

bool SceneSearch::keeps(const authoring::Node& node) const
{
    return std::ranges::all_of(m_words, [&](const QString& word) { return matches(node, word); }) ||
           std::ranges::any_of(node.childNames(), [&](std::string_view name) {
               return keeps(node, name, node.revisionOfChild(name));
           });
}

bool SceneSearch::matches(const authoring::Node& node, const QString& word) const
{
    const auto holdsWord = [&](std::string_view name) {
        return QLatin1String(name.data(), std::ssize(name)).contains(word, Qt::CaseInsensitive);
    };
    const auto saysWord = [&](const authoring::Layer& layer) {
        const authoring::Block& block = *layer.block;
        return holdsWord(block.name) || holdsWord(block.base) ||
               std::ranges::any_of(block.entries, holdsWord, &authoring::Entry::name);
    };
    return std::ranges::any_of(node.layers(), saysWord) ||
           (m_idOf && word.front().isDigit() && m_idOf(node.path()).startsWith(word));
}

} // namespace tidepool
