#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Checks every prefab, used or not, and works out its values. It needs only types, constants and
/// signatures, and takes time in proportion to the text, however many entities that stands for.
///
/// What has a mistake is left out, so the result can always be spawned.
Prefabs checkPrefabs(Context& context);

/// Reports at `usedAt` if the prefab holds something that cannot be in that world.
bool requirePlacement(Context& context, const PrefabSymbol& prefab, code::WorldKind world,
                      SourceRange usedAt);

} // namespace tidepool::checker
