#include "core/lang/quote.h"

#include "core/base/utf8.h"

namespace tidepool {

std::string quoteCode(const Sources& sources, SourceRange range)
{
    constexpr int longest = 60;
    const std::string_view text = sources.textOf(range);
    const std::string_view start = text.substr(0, offsetOfCodePoint(text, longest));
    const std::string_view shown = start.substr(0, start.find_first_of("\r\n"));
    return std::string(shown) + (shown.size() < text.size() ? "..." : "");
}

} // namespace tidepool
