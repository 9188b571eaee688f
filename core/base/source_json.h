#pragma once

#include "core/base/diagnostic.h"

#include <nlohmann/json_fwd.hpp>

namespace tidepool {

/// `{"file", "line", "column", "endLine", "endColumn"}`, or null for nowhere.
nlohmann::ordered_json toJson(SourceRange range, const Sources& sources);

/// `{"severity", "code", "message", "hint", "at", "notes", "fixes"}`
nlohmann::ordered_json toJson(const Diagnostic& diagnostic, const Sources& sources);

} // namespace tidepool
