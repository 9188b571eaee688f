#include "editor/project/play/deeds.h"

#include "core/base/overloaded.h"

namespace tidepool {

std::optional<TouchedId> entityOf(const Deed& deed)
{
    return std::visit(
        Overloaded{[](const deed::Set& set) { return set.field.entity; },
                   [](const deed::Make& make) { return std::optional(make.members.front().entity); },
                   [](const auto& other) { return std::optional(other.entity); }},
        deed);
}

} // namespace tidepool
