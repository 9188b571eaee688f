#pragma once

#include "core/authoring/scenes/scene_reader.h"
#include "editor/hierarchy/model/arranged_scene.h"
#include "editor/hierarchy/model/row_tree.h"
#include "editor/hierarchy/model/scene_search.h"

namespace tidepool {

/// Keeps rows like the text of the open scene.
///
/// It is not told what an edit was, so an undo or a reload is followed like any other. It compares
/// revisions, and looks only under the rows that differ and that someone has asked about.
class SceneRows {
public:
    /// What following the text did, besides what the tree has announced.
    struct Outcome {
        /// Whether any row came, went, moved or was renamed.
        bool isRearranged = false;
        /// The old and the new path of each row that was renamed or given another parent.
        std::vector<std::pair<authoring::EntityPath, authoring::EntityPath>> relocations;
    };

    explicit SceneRows(RowTree& tree) : m_tree(tree) {}

    /// Its item is nothing while no scene file is open.
    const std::shared_ptr<Row>& root() const { return m_root; }
    const SceneSearch& search() const { return m_search; }
    /// Null until it has followed one.
    const authoring::SceneReader* reader() const { return m_reader; }

    /// The reader must last until the next call.
    Outcome follow(const authoring::SceneReader& reader, const std::optional<authoring::EntityPath>& root);
    /// It shows with the next `follow`.
    void setSearch(SceneSearch search);
    /// Likewise. Null lists each entity under its parent.
    void setArrangement(std::shared_ptr<const Arrangement> arrangement);

    Row::Children load(const Row& row) const;
    /// The rows of those that have one.
    std::vector<const Row*> find(std::vector<authoring::EntityPath> paths) const;

private:
    /// All outside the scene's own blocks that decides what they mean.
    struct Surroundings {
        std::shared_ptr<const Program> declarations;
        NameScope scope;
        std::vector<std::uint64_t> otherPrefabs;

        bool operator==(const Surroundings&) const = default;
    };

    template <class Difference>
    Outcome apply(Difference difference, bool isAnother);
    Surroundings surroundingsOf(authoring::PrefabSource scene) const;
    void findUnder(Row& row, std::span<const authoring::EntityPath> sorted,
                   std::vector<const Row*>& found) const;

    RowTree& m_tree;
    std::shared_ptr<Row> m_root = std::make_shared<Row>();
    const authoring::SceneReader* m_reader = nullptr;
    std::optional<Surroundings> m_surroundings;
    SceneSearch m_search;
    std::shared_ptr<const Arrangement> m_arrangement;
    /// Nothing while the rows are by parent.
    std::optional<ArrangedScene> m_arranged;
};

} // namespace tidepool
