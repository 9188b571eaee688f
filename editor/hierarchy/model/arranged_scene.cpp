#include "editor/hierarchy/model/arranged_scene.h"

#include <utility>

namespace tidepool {

void ArrangedScene::Listing::addUnder(const authoring::Node& parent, const SceneSearch& search)
{
    for (const authoring::Node& node : parent.children()) {
        // Of two siblings with one name, only the first can be reached.
        if (!positions.emplace(node.path(), static_cast<std::uint32_t>(entries.size())).second)
            continue;
        entries.push_back({node.path(), node.revision(), search.finds(node)});
        addUnder(node, search);
    }
}

std::uint32_t ArrangedScene::Listing::positionOf(const authoring::EntityPath& path) const
{
    const auto found = positions.find(path);
    return found == positions.end() ? noRow : found->second;
}

ArrangedScene::Difference ArrangedScene::compare(Row& root, const authoring::Node& scene,
                                                 const Arrangement& arrangement, const SceneSearch& search)
{
    Listing before = std::exchange(m_listing, {});
    m_listing.addUnder(scene, search);
    std::vector<Entry>& entries = m_listing.entries;

    std::vector<std::uint32_t> above(entries.size(), noRow);
    for (const auto& [source, target] : arrangement.written) {
        if (const std::uint32_t position = m_listing.positionOf(source); position != noRow)
            above[position] = m_listing.positionOf(target);
    }
    cutIntoTrees(above);
    for (std::uint32_t position = 0; position < entries.size(); ++position) {
        for (std::uint32_t row = position; entries[row].isKept && above[row] != noRow; row = above[row]) {
            if (std::exchange(entries[above[row]].isKept, true))
                break;
        }
    }

    Difference difference;
    takeRowsOf(before, difference);
    difference.families = familiesOf(root, above);
    return difference;
}

void ArrangedScene::takeRowsOf(Listing& before, Difference& difference)
{
    const bool mayBeRenamed = before.entries.size() == m_listing.entries.size();
    for (std::uint32_t position = 0; position < m_listing.entries.size(); ++position) {
        Entry& entry = m_listing.entries[position];
        if (!entry.isKept)
            continue;
        std::uint32_t old = before.positionOf(entry.path);
        // A new path in the place of one that is gone is what a rename looks like.
        const bool isRenamed =
            old == noRow && mayBeRenamed && m_listing.positionOf(before.entries[position].path) == noRow;
        if (isRenamed) {
            old = position;
            difference.relocations.emplace_back(before.entries[old].path, entry.path);
        }
        if (old == noRow || !before.entries[old].row) {
            entry.row = std::make_shared<Row>(Row{entry.path});
            continue;
        }
        entry.row = std::move(before.entries[old].row);
        if (isRenamed)
            entry.row->item = entry.path;
        if (isRenamed || before.entries[old].revision != entry.revision)
            difference.changed.push_back(entry.row.get());
    }
}

std::vector<Family> ArrangedScene::familiesOf(Row& root, std::span<const std::uint32_t> above) const
{
    const std::vector<Entry>& entries = m_listing.entries;
    const auto top = static_cast<std::uint32_t>(entries.size());
    std::vector<std::vector<std::uint32_t>> below(entries.size() + 1);
    for (std::uint32_t position = 0; position < top; ++position) {
        if (entries[position].isKept)
            below[above[position] == noRow ? top : above[position]].push_back(position);
    }

    std::vector<Family> families;
    std::vector<std::uint32_t> reached{top};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const std::uint32_t parent = reached[next];
        Family family{parent == top ? &root : entries[parent].row.get()};
        for (const std::uint32_t child : below[parent]) {
            family.children.push_back(entries[child].row);
            reached.push_back(child);
        }
        if (family.children != family.parent->children)
            families.push_back(std::move(family));
    }
    return families;
}

const Row* ArrangedScene::find(const authoring::EntityPath& path) const
{
    const std::uint32_t position = m_listing.positionOf(path);
    return position == noRow ? nullptr : m_listing.entries[position].row.get();
}

} // namespace tidepool
