#pragma once

#include "core/runtime/inspection.h"

#include <functional>
#include <string>

class QObject;

namespace tidepool {

class Workspace;

/// Writes entities of the world on show as scene text, with their descendants and the values that they
/// have now. Those come from the game's thread, so `use` is called later, unless `context` is gone by
/// then. If they cannot be written, the user is told why instead.
void writeSpawned(Workspace& workspace, const std::vector<EntityRef>& entities, QObject* context,
                  std::function<void(const std::string&)> use);

} // namespace tidepool
