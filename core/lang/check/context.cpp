#include "core/lang/check/context.h"

#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/quote.h"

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
    return quoteCode(*program.sources, range);
}

Descent::Descent(Context& context, SourceRange range) : m_context(context)
{
    if (++context.depth > limit)
        context.report(problem::chainTooLong, range, limit);
}

} // namespace tidepool::checker
