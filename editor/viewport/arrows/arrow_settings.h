#pragma once

#include <cstdint>
#include <set>
#include <string>

namespace tidepool {

/// Which arrows the viewport draws.
struct ArrowSettings {
    enum class Reach : std::uint8_t { None, Selection, All };
    /// Stands for the references in fields, among the names of relationships.
    static constexpr auto references = "(references)";

    Reach reach = Reach::All;
    /// Qualified names.
    std::set<std::string> hidden;

    bool operator==(const ArrowSettings&) const = default;
};

} // namespace tidepool
