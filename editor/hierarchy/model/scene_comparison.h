#pragma once

#include "editor/hierarchy/model/row_tree.h"
#include "editor/hierarchy/model/scene_search.h"

#include <map>

namespace tidepool {

/// A child of an entity, as the text has it now.
struct ListedChild {
    std::string_view name;
    /// Differs whenever one of its blocks does.
    std::uint64_t revision = 0;
    /// Whether it is known to have no children.
    bool isLeaf = false;
};

std::vector<ListedChild> listChildren(const authoring::Node& parent, const SceneSearch& search);
/// Its children are not loaded.
std::shared_ptr<Row> makeSceneRow(authoring::EntityPath path, const ListedChild& child);

/// Works out how the rows of a scene must change to be like its text again.
///
/// Entities have no ids in the text. So a row whose entity is gone is given to a new one that has its
/// name or its place: that is what a move or a rename looks like.
class SceneComparison {
public:
    /// Gives the rows their new paths and revisions, but leaves them where they are. Unless it is
    /// thorough, it does not look under a row whose revision is the same.
    SceneComparison(Row& root, const authoring::Node& scene, const SceneSearch& search, bool isThorough);

    std::vector<Family> families;
    std::vector<const Row*> changed;
    std::vector<std::pair<authoring::EntityPath, authoring::EntityPath>> relocations;

private:
    /// A place in `families` that has no row yet.
    struct Vacancy {
        std::size_t family = 0;
        int position = 0;
        ListedChild child;
    };

    void compareChildren(Row& row, const authoring::Node& node);
    void compare(Row& row, const authoring::Node& parent, const ListedChild& child);
    void fill(Vacancy vacancy);
    std::shared_ptr<Row> claimOrphan(const Vacancy& vacancy);

    const SceneSearch& m_search;
    bool m_isThorough;
    /// The parent of each of `families`.
    std::vector<authoring::Node> m_parents;
    std::vector<Vacancy> m_vacancies;
    /// The rows whose entities are gone. One that is claimed becomes null.
    Row::Children m_orphans;
    std::multimap<std::string, std::size_t, std::less<>> m_orphansByName;
    std::map<std::pair<const Row*, int>, std::size_t> m_orphansByPlace;
};

} // namespace tidepool
