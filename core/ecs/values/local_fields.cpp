#include "core/ecs/values/local_fields.h"

#include "core/ecs/values/comparison.h"

#include <algorithm>

namespace tidepool {

bool hasLocalFields(const Type& type)
{
    return std::ranges::any_of(type.fields, [](const Field& field) { return field.attributes.local; });
}

void copyLocalFields(const Type& type, std::byte* target, const std::byte* source)
{
    for (const Leaf& leaf : type.leaves) {
        if (leaf.local)
            assignValue(*leaf.type, target + leaf.offset, source + leaf.offset);
    }
}

bool hasChangedLocalFields(ValueView value)
{
    if (!hasLocalFields(*value.type))
        return false;
    const Value defaults = Value::defaultOf(*value.type);
    return std::ranges::any_of(value.type->leaves, [&](const Leaf& leaf) {
        return leaf.local && !areIdentical({leaf.type, value.bytes + leaf.offset},
                                           {leaf.type, defaults.bytes() + leaf.offset});
    });
}

} // namespace tidepool
