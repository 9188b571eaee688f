#pragma once

#include "editor/project/captions.h"

#include <array>

namespace tidepool {

enum class OutlineGroup : std::uint8_t { Match, Local, Singletons };

/// One line that the hierarchy should show.
struct OutlineRow {
    /// Unique in its group, and never 0. For an entity, its bits.
    std::uint64_t key = 0;
    /// 0 for a row directly under its group.
    std::uint64_t parent = 0;
    std::shared_ptr<const Caption> caption;
};

/// What the hierarchy should show of the game.
struct Outline {
    /// The rows of each OutlineGroup, in order of key.
    std::array<std::vector<OutlineRow>, 3> groups;
    bool isPreview = false;
};

/// Each entity goes under its parent, or else its scene. Every word of `search` must be part of a
/// row's components or begin its id; rows that match keep their ancestors. What the file of the scene
/// `omitted` makes is left out.
Outline makeOutline(const GameReport& report, const QString& search, std::optional<EntityRef> omitted);

/// The row with `key`, or null.
const OutlineRow* findRow(std::span<const OutlineRow> rows, std::uint64_t key);

} // namespace tidepool
