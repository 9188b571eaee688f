#include "editor/hierarchy/model/scene_rows.h"

#include "editor/hierarchy/model/scene_comparison.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tidepool {

template <class Difference>
SceneRows::Outcome SceneRows::apply(Difference difference, bool isAnother)
{
    const bool isRearranged = isAnother || !difference.families.empty() || !difference.relocations.empty();
    m_tree.rearrange(std::move(difference.families));
    m_tree.announce(difference.changed);
    return {isRearranged, std::move(difference.relocations)};
}

SceneRows::Outcome SceneRows::follow(const authoring::SceneReader& reader,
                                     const std::optional<authoring::EntityPath>& root)
{
    m_reader = &reader;
    const std::optional<authoring::Node> scene = root ? reader.find(*root) : std::nullopt;
    const Selectable item = scene ? Selectable(*root) : Selectable();
    const bool isAnother = item != m_root->item || m_arranged.has_value() != (m_arrangement != nullptr);
    if (isAnother) {
        m_tree.rearrange({Family{m_root.get()}});
        m_root->item = item;
        m_arranged = m_arrangement ? std::optional(ArrangedScene()) : std::nullopt;
        m_surroundings.reset();
    }
    // Whether the file has a syntax error shows here, and in no revision.
    m_tree.announce(std::array<const Row*, 1>{m_root.get()});
    if (!scene)
        return {.isRearranged = isAnother};

    Surroundings surroundings = surroundingsOf(scene->source());
    const bool isThorough = surroundings != m_surroundings;
    if (std::exchange(m_root->revision, scene->revision()) == scene->revision() && !isThorough)
        return {};
    if (isThorough) {
        m_surroundings = std::move(surroundings);
        m_search.forget();
    }

    if (m_arranged)
        return apply(m_arranged->compare(*m_root, *scene, *m_arrangement, m_search), isAnother);
    return apply(SceneComparison(*m_root, *scene, m_search, isThorough), isAnother);
}

void SceneRows::setArrangement(std::shared_ptr<const Arrangement> arrangement)
{
    if (!arrangement != !m_arrangement || (arrangement && arrangement->written != m_arrangement->written))
        m_surroundings.reset();
    m_arrangement = std::move(arrangement);
}

void SceneRows::setSearch(SceneSearch search)
{
    m_search = std::move(search);
    m_surroundings.reset();
}

SceneRows::Surroundings SceneRows::surroundingsOf(authoring::PrefabSource scene) const
{
    Surroundings surroundings{m_reader->sharedProgram(), scene.prefab->scope};
    for (const authoring::PrefabSource other : m_reader->draft().prefabs()) {
        if (other != scene)
            surroundings.otherPrefabs.push_back(other.prefab->root.revision);
    }
    return surroundings;
}

Row::Children SceneRows::load(const Row& row) const
{
    Row::Children children;
    if (const std::optional<authoring::Node> node =
            m_reader->find(std::get<authoring::EntityPath>(row.item))) {
        for (const ListedChild& child : listChildren(*node, m_search))
            children.push_back(makeSceneRow(node->path().child(std::string(child.name)), child));
    }
    return children;
}

std::vector<const Row*> SceneRows::find(std::vector<authoring::EntityPath> paths) const
{
    const auto* root = std::get_if<authoring::EntityPath>(&m_root->item);
    std::erase_if(paths,
                  [root](const authoring::EntityPath& path) { return !root || path.prefab != root->prefab; });
    std::ranges::sort(paths);
    std::vector<const Row*> found;
    if (!m_arranged) {
        findUnder(*m_root, paths, found);
        return found;
    }
    for (const authoring::EntityPath& path : paths) {
        if (const Row* row = path.isRoot() ? m_root.get() : m_arranged->find(path))
            found.push_back(row);
    }
    return found;
}

/// One pass over the children finds any number of them.
void SceneRows::findUnder(Row& row, std::span<const authoring::EntityPath> sorted,
                          std::vector<const Row*>& found) const
{
    if (sorted.empty())
        return;
    const std::size_t depth = std::get<authoring::EntityPath>(row.item).names.size();
    for (; !sorted.empty() && sorted.front().names.size() == depth; sorted = sorted.subspan(1))
        found.push_back(&row);
    if (sorted.empty())
        return;
    const auto nextName = [depth](const authoring::EntityPath& path) -> std::string_view {
        return path.names[depth];
    };
    for (const std::shared_ptr<Row>& child : m_tree.childrenOf(row)) {
        const std::string_view name = nextName(std::get<authoring::EntityPath>(child->item));
        findUnder(*child, std::ranges::equal_range(sorted, name, {}, nextName), found);
    }
}

} // namespace tidepool
