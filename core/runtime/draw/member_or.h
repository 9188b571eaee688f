#pragma once

namespace tidepool {

/// A game can make an enum of any number; what is no member counts as `fallback`.
template <class Enum>
Enum memberOr(Enum value, Enum last, Enum fallback)
{
    return value >= Enum{} && value <= last ? value : fallback;
}

} // namespace tidepool
