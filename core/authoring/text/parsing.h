#pragma once

#include "core/authoring/text/splice.h"
#include "core/lang/syntax/tree.h"

namespace tidepool::authoring {

inline Span spanOf(SourceRange range)
{
    return {range.begin, range.end};
}

/// Null if the text is not one expression. Its ranges count from the start of `text`.
syntax::ExprPtr parseExpression(std::string_view text);

} // namespace tidepool::authoring
