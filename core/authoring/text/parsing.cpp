#include "core/authoring/text/parsing.h"

#include "core/lang/syntax/parser.h"

namespace tidepool::authoring {

syntax::ExprPtr parseExpression(std::string_view text)
{
    if (text.empty())
        return nullptr;
    Sources sources;
    Diagnostics ignored;
    const FileId file = sources.add({}, std::string(text));
    return syntax::parseLoneExpression(sources, file, ignored);
}

} // namespace tidepool::authoring
