#pragma once

#include "core/lang/check/names/symbols.h"

/// Earlier versions of Tide spelt some things differently. All are accepted, with no warning.
namespace tidepool::checker {

/// What the prelude calls `name` in its namespace `owner`, which is empty for the root.
std::string_view currentSpelling(std::string_view owner, std::string_view name);

/// The statement that a block function stands for when it is given no block, as in
/// `Draw.Camera(center, size);`. Empty if that was never legal.
std::string_view blocklessSpelling(std::string_view function);

/// The property that took the place of a field, as `Random.seed` did of `Time.seed`; else empty.
std::string_view movedField(const TypeSymbol& owner, std::string_view field);

/// Whether a routine may read this by its type's name, as in `Devices.mouse`, with no parameter.
bool isReadableWithoutParameter(const TypeSymbol& symbol);

/// Whether a plain `Spawn` of this makes a local entity, as it did for a `local component`.
bool spawnsLocally(const TypeSymbol& component);

} // namespace tidepool::checker
