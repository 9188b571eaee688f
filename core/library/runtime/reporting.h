#pragma once

#include "core/base/diagnostic.h"

#include <tidepool/runtime/errors.h>

namespace tidepool::runtime {

Position positionOf(SourceRange range, const Sources& sources);
Diagnostic publish(const tidepool::Diagnostic& diagnostic, const Sources& sources);

/// Throws "<owner> has no <kind> '<name>'", with the nearest of the known names, or else all of them.
[[noreturn]] void refuseName(std::string_view owner, std::string_view kind, std::string_view name,
                             const std::vector<std::string>& known);

} // namespace tidepool::runtime
