#include "core/authoring/scenes/entity_path.h"

#include "core/lang/name_scope.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool::authoring {

std::string dotted(std::span<const std::string> names)
{
    return fmt::to_string(fmt::join(names, "."));
}

Names undotted(std::string_view written)
{
    Names names(1);
    for (const char character : written) {
        if (character == '.')
            names.emplace_back();
        else if (character > ' ')
            names.back() += character;
    }
    return names;
}

std::string EntityPath::name() const
{
    return isRoot() ? std::string(lastPartOf(prefab)) : names.back();
}

EntityPath EntityPath::child(std::string childName) const
{
    EntityPath longer = *this;
    longer.names.push_back(std::move(childName));
    return longer;
}

bool EntityPath::holds(const EntityPath& other) const
{
    return prefab == other.prefab && std::ranges::mismatch(names, other.names).in1 == names.end();
}

EntityPath EntityPath::carriedAlong(const EntityPath& from, EntityPath to) const
{
    to.names.insert(to.names.end(), names.begin() + std::ssize(from.names), names.end());
    return to;
}

} // namespace tidepool::authoring
