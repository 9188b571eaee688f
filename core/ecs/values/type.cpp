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

std::uint32_t Type::firstLeafOf(std::size_t field) const
{
    return static_cast<std::uint32_t>(
        std::ranges::lower_bound(leaves, fields[field].offset, {}, &Leaf::offset) - leaves.begin());
}

std::int32_t numberOfEnum(ValueView value)
{
    switch (value.type->size) {
    case 1: return value.as<std::uint8_t>();
    case 2: return value.as<std::uint16_t>();
    default: return value.as<std::int32_t>();
    }
}

const Enumerator* findEnumerator(ValueView value)
{
    const auto found = std::ranges::find(value.type->enumerators, numberOfEnum(value), &Enumerator::value);
    return found == value.type->enumerators.end() ? nullptr : &*found;
}

const NamedAsset* findAsset(ValueView handle)
{
    for (const NamedAsset& asset : handle.type->assets) {
        if (asset.handle.view().as<std::int32_t>() == handle.as<std::int32_t>())
            return &asset;
    }
    return nullptr;
}

} // namespace tidepool
