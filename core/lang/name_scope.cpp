#include "core/lang/name_scope.h"

#include <fmt/core.h>

namespace tidepool {

std::string NameScope::qualify(std::string_view name) const
{
    return space.empty() ? std::string(name) : fmt::format("{}.{}", space, name);
}

std::vector<std::string> NameScope::meaningsOf(std::string_view written) const
{
    std::vector<std::string> meanings;
    for (std::string_view around = space; !around.empty(); around = namespaceOf(around))
        meanings.push_back(fmt::format("{}.{}", around, written));
    // A dotted name starts at the root.
    meanings.emplace(namespaceOf(written).empty() ? meanings.end() : meanings.begin(), written);
    for (const std::string& imported : imports)
        meanings.push_back(fmt::format("{}.{}", imported, written));
    return meanings;
}

std::string_view lastPartOf(std::string_view qualifiedName)
{
    return qualifiedName.substr(qualifiedName.rfind('.') + 1);
}

std::string_view namespaceOf(std::string_view qualifiedName)
{
    const std::size_t dot = qualifiedName.rfind('.');
    return qualifiedName.substr(0, dot == std::string_view::npos ? 0 : dot);
}

} // namespace tidepool
