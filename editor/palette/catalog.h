#pragma once

#include "editor/palette/palette_item.h"

namespace tidepool {

/// All that the palette offers, section by section. It does not look inside scenes, so it is quick
/// however large they are.
std::vector<PaletteItem> listPaletteItems(Workspace& workspace, std::span<const GameImage> images);

/// The game as drawing these items needs it: with nothing inside the prefabs that they do not use.
Sources sourcesForDrawing(Workspace& workspace, std::span<const PaletteItem> items);

} // namespace tidepool
