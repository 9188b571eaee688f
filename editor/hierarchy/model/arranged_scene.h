#pragma once

#include "editor/hierarchy/model/arrangement.h"
#include "editor/hierarchy/model/row_tree.h"
#include "editor/hierarchy/model/scene_search.h"

namespace tidepool {

/// The rows of a scene whose entities are listed under their targets. Any entity may be anywhere then, so
/// all are read each time, and a row is known again by its path.
class ArrangedScene {
public:
    /// How the rows must change.
    struct Difference {
        std::vector<Family> families;
        std::vector<const Row*> changed;
        /// The old and the new path of each row that was renamed.
        std::vector<std::pair<authoring::EntityPath, authoring::EntityPath>> relocations;
    };

    /// Gives the rows their new paths and revisions, but leaves them where they are.
    Difference compare(Row& root, const authoring::Node& scene, const Arrangement& arrangement,
                       const SceneSearch& search);
    /// Null if it has no row.
    const Row* find(const authoring::EntityPath& path) const;

private:
    struct Entry {
        authoring::EntityPath path;
        std::uint64_t revision = 0;
        bool isKept = false;
        /// Null unless it is kept.
        std::shared_ptr<Row> row;
    };

    /// Every entity but the root, in the order of the text.
    struct Listing {
        std::vector<Entry> entries;
        std::map<authoring::EntityPath, std::uint32_t> positions;

        void addUnder(const authoring::Node& parent, const SceneSearch& search);
        std::uint32_t positionOf(const authoring::EntityPath& path) const;
    };

    void takeRowsOf(Listing& before, Difference& difference);
    std::vector<Family> familiesOf(Row& root, std::span<const std::uint32_t> above) const;

    Listing m_listing;
};

} // namespace tidepool
