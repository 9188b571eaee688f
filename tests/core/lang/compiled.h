#pragma once

#include "core/lang/compile.h"

namespace tidepool {

/// A game of one file. Errors end the test, with their text.
std::shared_ptr<const Program> compiledGame(const std::string& text, const CompileOptions& options = {});

/// What the constant evaluator makes of an expression of a built-in type.
Value constantOf(std::string_view type, std::string_view expression);

} // namespace tidepool
