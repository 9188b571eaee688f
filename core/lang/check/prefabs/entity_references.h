#pragma once

#include "core/lang/check/body.h"
#include "core/lang/check/prefabs/prefab_index.h"

namespace tidepool::checker {

/// Where in a prefab a value is written.
struct AuthoredPlace {
    PrefabSymbol& prefab;
    const PrefabIndex& index;
    PrefabBlockId root{};
    /// The entity that holds the value.
    std::uint32_t entity = 0;
};

/// For `this`, or a path such as `Big.Wheel`, in a value at `body.authored`: the entity's temporary
/// handle. Null if the expression is anything else.
ExprPtr checkEntityReference(Body& body, const syntax::Expr& written, const Type* expected);

} // namespace tidepool::checker
