#pragma once

#include "editor/project/selection.h"

#include <QString>

#include <map>
#include <span>

namespace tidepool {

/// The edges of one exclusive relationship, by which each entity is listed under its target.
struct Arrangement {
    /// Qualified.
    std::string relationship;
    /// Those that the open scene's text has.
    std::map<authoring::EntityPath, authoring::EntityPath> written;
    /// Those of the game on show, sorted.
    std::vector<std::pair<EntityRef, EntityRef>> live;

    /// Nothing if it has no edge. The target may be gone.
    Selectable targetOf(const Selectable& source) const;
};

/// Stands for the top, among the indexes of rows.
inline constexpr std::uint32_t noRow = 0xFFFFFFFF;
/// Nobody could read rows that are indented further, and a view recurses as deep as they go.
inline constexpr std::uint32_t mostArrangedDepth = 100;

/// Makes trees of rows that each name the one `above` them. A cycle is cut at its first row, and a chain
/// wherever it gets too deep: that row goes to the top.
void cutIntoTrees(std::span<std::uint32_t> above);

} // namespace tidepool
