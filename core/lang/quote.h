#pragma once

#include "core/base/source.h"

#include <string>

namespace tidepool {

/// Code as its author wrote it, cut to fit into a message.
std::string quoteCode(const Sources& sources, SourceRange range);

} // namespace tidepool
