#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

struct NestingOrder {
    /// Each prefab comes after those nested in it.
    std::vector<PrefabSymbol*> prefabs;
    /// What each `: Base` names. It lacks those that are unknown or close a circle, which are reported.
    std::unordered_map<const syntax::PrefabEntity*, const PrefabSymbol*> bases;
};

NestingOrder findNestingOrder(Context& context);

} // namespace tidepool::checker
