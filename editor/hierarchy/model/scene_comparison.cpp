#include "editor/hierarchy/model/scene_comparison.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace tidepool {
namespace {

std::string_view nameOfRow(const std::shared_ptr<Row>& row)
{
    return std::get<authoring::EntityPath>(row->item).names.back();
}

void relabel(Row& row, const authoring::EntityPath& path)
{
    row.item = path;
    for (const std::shared_ptr<Row>& child : row.children)
        relabel(*child, path.child(std::string(nameOfRow(child))));
}

} // namespace

std::vector<ListedChild> listChildren(const authoring::Node& parent, const SceneSearch& search)
{
    std::vector<ListedChild> children;
    const auto consider = [&](std::string_view name) {
        const std::uint64_t revision = parent.revisionOfChild(name);
        if (search.keeps(parent, name, revision))
            children.push_back({name, revision});
    };
    if (parent.layers().size() > 1) {
        std::ranges::for_each(parent.childNames(), consider);
        return children;
    }
    // The bulk of a large scene is plain blocks, which say all there is to know without being looked up.
    const authoring::Block& own = *parent.layers().front().block;
    for (const authoring::Block& block : own.children) {
        const bool isLeaf = block.children.empty() && block.base.empty();
        // Of two siblings with one name, only the first can be reached.
        if ((isLeaf && !search.keepsLeaf(parent, block)) || own.findChild(block.name) != &block)
            continue;
        if (isLeaf)
            children.push_back({block.name, block.revision, true});
        else
            consider(block.name);
    }
    return children;
}

std::shared_ptr<Row> makeSceneRow(authoring::EntityPath path, const ListedChild& child)
{
    return std::make_shared<Row>(
        Row{.item = std::move(path), .revision = child.revision, .isLoaded = child.isLeaf});
}

SceneComparison::SceneComparison(Row& root, const authoring::Node& scene, const SceneSearch& search,
                                 bool isThorough)
    : m_search(search), m_isThorough(isThorough)
{
    compareChildren(root, scene);
    // Filling one may find more, under the row that it claims.
    for (std::size_t filled = 0; filled < m_vacancies.size();)
        fill(m_vacancies[filled++]);
}

void SceneComparison::compareChildren(Row& row, const authoring::Node& node)
{
    const std::vector<ListedChild> listed = listChildren(node, m_search);
    if (std::ranges::equal(row.children, listed, {}, nameOfRow, &ListedChild::name)) {
        for (std::size_t index = 0; index < listed.size(); ++index)
            compare(*row.children[index], node, listed[index]);
        return;
    }

    // Most rows are in order, and only the others need looking up.
    Row::Children matched(listed.size());
    std::vector<const std::shared_ptr<Row>*> unmatched;
    std::unordered_map<std::string_view, std::size_t> positions;
    std::size_t expected = 0;
    for (const std::shared_ptr<Row>& child : row.children) {
        if (expected == listed.size() || listed[expected].name != nameOfRow(child)) {
            for (std::size_t position = positions.size(); position < listed.size(); ++position)
                positions.emplace(listed[position].name, position);
            const auto found = positions.find(nameOfRow(child));
            if (found == positions.end()) {
                unmatched.push_back(&child);
                continue;
            }
            expected = found->second;
        }
        matched[expected++] = child;
    }

    const std::size_t family = families.size();
    families.push_back({&row, std::move(matched)});
    m_parents.push_back(node);
    for (int position = 0; position < std::ssize(listed); ++position) {
        if (Row* child = families[family].children[position].get())
            compare(*child, node, listed[position]);
        else
            m_vacancies.push_back({family, position, listed[position]});
    }

    for (const std::shared_ptr<Row>* left : unmatched) {
        const std::shared_ptr<Row>& child = *left;
        const std::string_view name = nameOfRow(child);
        // One that only the search leaves out still has its entity.
        if (node.revisionOfChild(name) != 0)
            continue;
        m_orphansByName.emplace(name, m_orphans.size());
        m_orphansByPlace.emplace(std::pair(&row, child->position), m_orphans.size());
        m_orphans.push_back(child);
    }
}

void SceneComparison::compare(Row& row, const authoring::Node& parent, const ListedChild& child)
{
    if (std::exchange(row.revision, child.revision) == child.revision && !m_isThorough)
        return;
    changed.push_back(&row);
    if (row.isLoaded && !(child.isLeaf && row.children.empty()))
        compareChildren(row, *parent.child(child.name));
}

void SceneComparison::fill(Vacancy vacancy)
{
    authoring::EntityPath path = m_parents[vacancy.family].path().child(std::string(vacancy.child.name));
    std::shared_ptr<Row> row = claimOrphan(vacancy);
    if (row) {
        relocations.emplace_back(std::get<authoring::EntityPath>(row->item), path);
        relabel(*row, path);
        row->revision = 0;
        // A copy, since comparing may add to the parents.
        compare(*row, authoring::Node(m_parents[vacancy.family]), vacancy.child);
    } else {
        row = makeSceneRow(std::move(path), vacancy.child);
    }
    families[vacancy.family].children[vacancy.position] = std::move(row);
}

std::shared_ptr<Row> SceneComparison::claimOrphan(const Vacancy& vacancy)
{
    if (const auto namesake = m_orphansByName.find(vacancy.child.name); namesake != m_orphansByName.end())
        return std::exchange(m_orphans[m_orphansByName.extract(namesake).mapped()], nullptr);
    const auto inPlace = m_orphansByPlace.find({families[vacancy.family].parent, vacancy.position});
    if (inPlace != m_orphansByPlace.end())
        return std::exchange(m_orphans[inPlace->second], nullptr);
    // A move to where its name is taken changes both.
    return m_orphans.size() == 1 && m_vacancies.size() == 1 ? std::exchange(m_orphans.front(), nullptr)
                                                            : nullptr;
}

} // namespace tidepool
