#pragma once

#include "core/lang/syntax/error_log.h"
#include "core/lang/syntax/lexer/token.h"
#include "core/lang/syntax/parser.h"

namespace tidepool::syntax {

/// Leaves out comments, and the lines that `#if` turns off.
Tokens tokenize(FileId file, std::string_view text, const Symbols& symbols, ErrorLog& errors);

} // namespace tidepool::syntax
