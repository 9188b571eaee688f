#pragma once

#include "editor/viewport/sight.h"

class QColor;
class QPainter;

// What the viewport draws over the game's picture. The painter is on a clear image, in logical pixels.

namespace tidepool {

class Workspace;

/// One line around all that the entities draw. It erases what was painted inside that line.
void paintOutlines(QPainter& painter, const Sight& sight, const std::set<EntityRef>& entities,
                   const QColor& color);
/// With their names, unless there are many or they have children.
void paintMarkers(QPainter& painter, const Sight& sight, Workspace& workspace,
                  const std::set<EntityRef>& selected, const std::set<EntityRef>& hovered);
/// The part of the world that the game's own camera shows.
void paintGameFrame(QPainter& painter, const Sight& sight);
/// A few words on a plate, which stays on the screen.
void paintNote(QPainter& painter, QPointF topLeft, const QString& text);

} // namespace tidepool
