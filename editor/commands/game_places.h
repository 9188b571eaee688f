#pragma once

#include "editor/commands/offerings.h"
#include "editor/widgets/chooser.h"

namespace tidepool {

class Workspace;

std::vector<Offering> offerFiles(const std::vector<Choice>& files);
/// The systems, views, handlers, components, singletons and events of the game and its packages, as last
/// compiled. Each leads to its line.
std::vector<Offering> offerDeclarations(Workspace& workspace);
/// Those of the open scene. Taking one selects and frames it.
std::unique_ptr<Offerings> offerEntities(Workspace& workspace);
/// The same for the others that are alive, each under its name and id.
std::unique_ptr<Offerings> offerSpawnedEntities(Workspace& workspace);

} // namespace tidepool
