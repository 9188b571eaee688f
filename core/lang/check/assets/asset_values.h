#pragma once

#include "core/lang/assets/assets.h"
#include "core/lang/check/assets/asset_types.h"

namespace tidepool::checker {

/// What one file becomes. For a handle, `blank` holds all but the id, which comes from `name`.
/// Throws AssetError.
Value valueOfFile(Assets& assets, AssetKind kind, Value blank, std::string_view name,
                  std::string_view fileBytes);

} // namespace tidepool::checker
