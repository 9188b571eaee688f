#pragma once

#include "editor/theme/colors.h"
#include "editor/viewport/arrows/arrow_layout.h"

namespace tidepool {

/// It goes by the name, so it outlasts edits to the code; but while colours are left, no two share one.
ThemeColor colorOfRelationship(const Program& program, ComponentId relationship);

/// `hovered` is one of the layout's, or null.
void paintArrows(QPainter& painter, const Sight& sight, const ArrowLayout& layout, const Arrow* hovered);
/// The relationships of the hovered arrow and of the selection's, as far as there is room.
void paintArrowNames(QPainter& painter, const Sight& sight, const ArrowLayout& layout, const Arrow* hovered);

} // namespace tidepool
