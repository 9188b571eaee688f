#include "editor/hierarchy/model/scene_search.h"

#include "core/base/ascii.h"
#include "core/runtime/search/tokens.h"
#include "editor/widgets/wording.h"

#include <QStringList>

#include <algorithm>

namespace tidepool {
namespace {

bool mayBeginId(const std::string& word)
{
    return word.front() >= '0' && word.front() <= '9';
}

bool blockSays(const authoring::Block& block, std::string_view word)
{
    const auto holdsWord = [word](std::string_view name) { return ascii::containsIgnoringCase(name, word); };
    return holdsWord(block.name) || holdsWord(block.base) ||
           std::ranges::any_of(block.entries, holdsWord, &authoring::Entry::name);
}

} // namespace

SceneSearch::SceneSearch(const QString& text, IdOf idOf) : m_idOf(std::move(idOf))
{
    for (const QString& word : wordsOf(text))
        m_words.push_back(word.toStdString());
}

bool SceneSearch::readsPreview() const
{
    return m_isFound || std::ranges::any_of(m_words, mayBeginId);
}

template <class PathOf>
bool SceneSearch::matches(std::span<const authoring::Layer> layers, PathOf pathOf) const
{
    if (m_isFound)
        return m_isFound(pathOf());
    return std::ranges::all_of(m_words, [&](const std::string& word) {
        const auto saysWord = [&](const authoring::Layer& layer) { return blockSays(*layer.block, word); };
        return std::ranges::any_of(layers, saysWord) ||
               (m_idOf && mayBeginId(word) && m_idOf(pathOf()).startsWith(QLatin1String(word.c_str())));
    });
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

bool SceneSearch::keepsLeaf(const authoring::Node& parent, const authoring::Block& leaf) const
{
    const authoring::Layer layer{parent.source(), &leaf};
    return matches({&layer, 1}, [&] { return parent.path().child(leaf.name); });
}

bool SceneSearch::finds(const authoring::Node& node) const
{
    return matches(node.layers(), [&] { return node.path(); });
}

bool SceneSearch::keeps(const authoring::Node& node) const
{
    return finds(node) || std::ranges::any_of(node.childNames(), [&](std::string_view name) {
               return keeps(node, name, node.revisionOfChild(name));
           });
}

} // namespace tidepool
