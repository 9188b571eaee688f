#pragma once

#include <concepts>

namespace tidepool {

/// The first multiple of `alignment` that is not below `offset`.
template <std::unsigned_integral Size>
constexpr Size alignUp(Size offset, Size alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

} // namespace tidepool
