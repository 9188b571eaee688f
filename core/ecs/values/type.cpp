#include "core/ecs/values/type.h"

#include <algorithm>

namespace tidepool {

std::optional<std::size_t> Type::findField(std::string_view fieldName) const
{
    const auto found = std::ranges::find(fields, fieldName, &Field::name);
    if (found == fields.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - fields.begin());
}

} // namespace tidepool
