#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// In bytes.
inline constexpr std::uint64_t largestValue = std::uint64_t{1} << 22;
/// Fields at all depths. Structs that each hold two of the next would otherwise grow without bound.
inline constexpr std::size_t mostFields = 1 << 14;

/// Finishes every declared type: records, enums and aliases.
void checkTypes(Context& context);

/// Makes sure that a type has its fields and its size. False if it contains itself, which is
/// reported at `usedAt`.
bool layOut(Context& context, const Type& type, SourceRange usedAt);

/// Makes sure that the default of a type is known, at every depth. False if it depends on itself.
bool resolveDefaults(Context& context, const Type& type, SourceRange usedAt);

/// The type through which the match reads the input: see Program::Input::history.
const Type& inputHistory(Context& context);

} // namespace tidepool::checker
