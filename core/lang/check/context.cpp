#include "core/lang/check/context.h"

#include "core/base/utf8.h"
#include "core/lang/check/problems/declaration_problems.h"

namespace tidepool::checker {

const Type& invalidType()
{
    static const Type type{.name = "?"};
    return type;
}

const Type& worldType()
{
    static const Type type{.name = "World"};
    return type;
}

const Type& queryType()
{
    static const Type type{.name = "query"};
    return type;
}

const Type& actionType()
{
    static const Type type{.name = "Action"};
    return type;
}

void Context::reportUnsupported(SourceRange range, std::string_view feature)
{
    report(problem::notSupported, range, feature);
}

std::string Context::quote(SourceRange range) const
{
    constexpr int longest = 60;
    const std::string_view text = program.sources->textOf(range);
    const std::string_view start = text.substr(0, offsetOfCodePoint(text, longest));
    const std::string_view shown = start.substr(0, start.find_first_of("\r\n"));
    return std::string(shown) + (shown.size() < text.size() ? "..." : "");
}

Descent::Descent(Context& context, SourceRange range) : m_context(context)
{
    if (++context.depth > limit)
        context.report(problem::chainTooLong, range);
}

} // namespace tidepool::checker
