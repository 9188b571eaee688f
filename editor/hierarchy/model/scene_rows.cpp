#include "editor/hierarchy/model/scene_rows.h"

#include "editor/hierarchy/model/scene_comparison.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tidepool {

SceneRows::Outcome SceneRows::follow(const authoring::SceneReader& reader,
                                     const std::optional<authoring::EntityPath>& root)
{
    m_reader = &reader;
    const std::optional<authoring::Node> scene = root ? reader.find(*root) : std::nullopt;
    const Selectable item = scene ? Selectable(*root) : Selectable();
    const bool isAnother = item != m_root->item;
    if (isAnother) {
        m_tree.rearrange({Family{m_root.get()}});
        m_root->item = item;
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

    SceneComparison comparison(*m_root, *scene, m_search, isThorough);
    const bool isRearranged = isAnother || !comparison.families.empty();
    m_tree.rearrange(std::move(comparison.families));
    m_tree.announce(comparison.changed);
    return {isRearranged, std::move(comparison.relocations)};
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
    findUnder(*m_root, paths, found);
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
