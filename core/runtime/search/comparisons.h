#pragma once

#include "core/runtime/search/question.h"
#include "core/runtime/search/tokens.h"

namespace tidepool {
struct Program;
}

namespace tidepool::search {

/// Nothing unless the token is one.
std::optional<Relation> relationOf(const Token& token);

/// Works out what `left sign right` asks. One side is a field, whose type says what the other may be.
/// Throws Mistake.
Condition readComparison(const Program& program, const Token& left, const Token& sign, const Token& right);

} // namespace tidepool::search
