#pragma once

#include "core/lang/syntax/tree.h"

#include <memory>
#include <vector>

namespace tidepool::syntax {

/// The files of a program. They are shared, since those of the prelude serve many programs.
using Trees = std::vector<std::shared_ptr<const File>>;

} // namespace tidepool::syntax
