#include "core/ir/lower/local_fields.h"

#include "core/ecs/values/local_fields.h"

namespace tidepool::ir {

void copySharedFields(Builder& build, Place target, Place source)
{
    if (!hasLocalFields(*target.type))
        return build.copy(target, source);
    for (std::size_t field = 0; field < target.type->fields.size(); ++field) {
        if (!target.type->fields[field].attributes.local)
            build.copy(target.field(field), source.field(field));
    }
}

Place withFreshLocalFields(Builder& build, Place value)
{
    if (!hasLocalFields(*value.type))
        return value;
    const Place fresh = build.temporary(*value.type);
    build.copy(fresh, build.constant(Value::defaultOf(*value.type)));
    copySharedFields(build, fresh, value);
    return fresh;
}

} // namespace tidepool::ir
