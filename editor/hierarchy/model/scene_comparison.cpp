#include "editor/hierarchy/model/scene_comparison.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace tidepool {
namespace {

std::string_view entityNameOf(const std::shared_ptr<Row>& row)
{
    return std::get<authoring::EntityPath>(row->item).names.back();
}

void relabel(Row& row, const authoring::EntityPath& path)
{
    row.item = path;
    for (const std::shared_ptr<Row>& child : row.children)
        relabel(*child, path.child(std::string(entityNameOf(child))));
}

} // namespace

std::vector<ListedChild> listChildren(const authoring::Node& parent, const SceneSearch& search)
{
    std::vector<ListedChild> children;
    for (const std::string_view name : parent.childNames()) {
        const std::uint64_t revision = parent.revisionOfChild(name);
        if (search.keeps(parent, name, revision))
            children.push_back({name, revision});
    }
    return children;
}

std::shared_ptr<Row> makeSceneRow(authoring::EntityPath path, std::uint64_t revision)
{
    return std::make_shared<Row>(Row{.item = std::move(path), .revision = revision, .isLoaded = false});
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
    if (std::ranges::equal(row.children, listed, {}, entityNameOf, &ListedChild::name)) {
        for (std::size_t index = 0; index < listed.size(); ++index)
            compare(*row.children[index], node, listed[index]);
        return;
    }

    std::unordered_map<std::string_view, int> unmatched(row.children.size());
    for (const std::shared_ptr<Row>& child : row.children)
        unmatched.emplace(entityNameOf(child), child->position);

    const std::size_t family = families.size();
    families.push_back({&row, Row::Children(listed.size())});
    m_parents.push_back(node);
    for (int position = 0; position < std::ssize(listed); ++position) {
        if (const auto match = unmatched.extract(listed[position].name)) {
            families[family].children[position] = row.children[match.mapped()];
            compare(*row.children[match.mapped()], node, listed[position]);
        } else {
            m_vacancies.push_back({family, position, listed[position]});
        }
    }

    for (const std::shared_ptr<Row>& child : unmatched.empty() ? Row::Children() : row.children) {
        const std::string_view name = entityNameOf(child);
        // One that only the search leaves out still has its entity.
        if (!unmatched.contains(name) || node.revisionOfChild(name) != 0)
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
    if (row.isLoaded)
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
        row = makeSceneRow(std::move(path), vacancy.child.revision);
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
