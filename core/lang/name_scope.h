#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tidepool {

/// Where a name is written, as far as that decides what it means.
struct NameScope {
    /// Qualified; empty outside any namespace.
    std::string space;
    /// From `using` lines.
    std::vector<std::string> imports;

    std::string qualify(std::string_view name) const;
    /// The qualified names that `written` could stand for, in the order they are tried.
    std::vector<std::string> meaningsOf(std::string_view written) const;

    bool operator==(const NameScope&) const = default;
};

/// `Cart` of `Farm.Cart`.
std::string_view lastPartOf(std::string_view qualifiedName);
/// `Farm` of `Farm.Cart`; empty for a plain name.
std::string_view namespaceOf(std::string_view qualifiedName);

} // namespace tidepool
