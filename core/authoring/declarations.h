#pragma once

#include "core/authoring/draft.h"

namespace tidepool::authoring {

/// A file's text with nothing inside its prefabs: all that a Vocabulary needs of it. It is small
/// however large the scenes are, and editing them does not change it.
std::string declarationsOf(const Document& document);

} // namespace tidepool::authoring
