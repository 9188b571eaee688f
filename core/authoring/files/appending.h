#pragma once

#include "core/authoring/draft.h"

namespace tidepool::authoring {

/// Adds a line to the end of a file, with that file's line ends. A missing file is made.
void appendLine(Transaction& transaction, const std::filesystem::path& path, std::string_view line);

} // namespace tidepool::authoring
