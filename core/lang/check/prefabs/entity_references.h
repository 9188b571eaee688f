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

/// Null unless a handle is what is expected.
const Type* expectedHandle(const Type* expected);

/// For `this`, or a path such as `Big.Wheel`, in a value at `place`: the entity's temporary
/// handle. Null if the expression is anything else.
ExprPtr checkEntityReference(Body& body, const AuthoredPlace& place, const syntax::Expr& written,
                             const Type* expected);

} // namespace tidepool::checker
