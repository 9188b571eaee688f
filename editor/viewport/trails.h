#pragma once

class QPainter;

namespace tidepool {

class Projection;
class Workspace;

bool hasTrails(Workspace& workspace);
/// A dot for each tick around the playhead: filled where the entity was, hollow where the recording has
/// it next. They fade with their distance in time.
void paintTrails(QPainter& painter, const Projection& projection, Workspace& workspace);

} // namespace tidepool
