#pragma once

#include "core/runtime/search/field_cells.h"
#include "core/runtime/search/tokens.h"

#include <functional>

// Looks up the names in a query. A name may leave out its namespace and have any case, unless that
// makes it mean two things. All of these throw Mistake.

namespace tidepool {
struct Program;
}

namespace tidepool::search {

/// Nothing if the word does not start with the name of a component or a singleton.
std::optional<FieldRoute> findRoute(const Program& program, const Token& word);
FieldRoute requireRoute(const Program& program, const Token& word);
ComponentId requireComponent(const Program& program, const Token& word);

/// The index of the name that `written` stands for.
std::optional<std::size_t> findName(std::span<const std::string_view> names, std::string_view written);
/// " Did you mean 'x'?", or else a short list of the names, or else empty.
std::string suggestName(std::span<const std::string_view> names, std::string_view written);

template <class Items, class NameOf>
std::vector<std::string_view> namesOf(const Items& items, NameOf nameOf)
{
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const auto& item : items)
        names.emplace_back(std::invoke(nameOf, item));
    return names;
}

} // namespace tidepool::search
