#pragma once

#include "editor/viewport/arrows/arrow_settings.h"

#include <cstdint>

namespace tidepool {

enum class Tool : std::uint8_t { Select, Move, Rotate, Scale, Link };

/// What the viewport's tool bar chooses.
struct ToolSettings {
    Tool tool = Tool::Move;
    /// Whether the move gizmo follows the axes of the entity, and not those of the world.
    bool isLocal = false;
    /// Whether several entities each turn and grow in their own place, and not about their common centre.
    bool usesPivots = false;
    bool snaps = false;
    bool showsGrid = true;
    /// In units; 0 to follow the zoom.
    double cell = 0;
    ArrowSettings arrows;
};

} // namespace tidepool
