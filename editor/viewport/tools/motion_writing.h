#pragma once

#include "core/authoring/scenes/scene_writer.h"
#include "editor/viewport/tools/motion.h"

namespace tidepool {

class WorldWriter;
struct EntityRef;

/// Changes only the fields that the motion concerns. An entity with no Transform can only go to
/// another place, so one that `isAlone` refuses to be turned or scaled.
void writeMotion(authoring::SceneWriter& writer, const authoring::Node& node, const Motion& motion,
                 bool isAlone);
/// The same in a game that plays.
void writeMotion(WorldWriter& writer, EntityRef entity, const Motion& motion, bool isAlone);

} // namespace tidepool
