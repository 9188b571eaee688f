#include "core/lang/packages/language_version.h"

#include <charconv>

namespace tidepool {

std::optional<LanguageVersion> parseLanguageVersion(std::string_view text, char separator)
{
    LanguageVersion version{};
    const char* next = text.data();
    const char* const end = next + text.size();
    for (std::size_t part = 0; part < version.size(); ++part) {
        const auto [stop, error] = std::from_chars(next, end, version[part]);
        if (error != std::errc() || version[part] < 0 || (stop != end && *stop != separator))
            break;
        if (stop == end)
            return part > 0 ? std::optional(version) : std::nullopt;
        next = stop + 1;
    }
    return std::nullopt;
}

bool namesReachedVersion(std::string_view symbol)
{
    constexpr std::string_view prefix = "TIDE_";
    constexpr std::string_view suffix = "_OR_NEWER";
    if (!symbol.starts_with(prefix) || !symbol.substr(prefix.size()).ends_with(suffix))
        return false;
    symbol.remove_prefix(prefix.size());
    symbol.remove_suffix(suffix.size());
    const std::optional<LanguageVersion> version = parseLanguageVersion(symbol, '_');
    return version && *version <= languageVersion;
}

} // namespace tidepool
