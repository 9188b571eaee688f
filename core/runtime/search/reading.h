#pragma once

#include "core/runtime/search/question.h"

namespace tidepool {
struct Program;
}

namespace tidepool::search {

/// Throws Mistake.
Question readQuestion(const Program& program, std::string_view query);

} // namespace tidepool::search
