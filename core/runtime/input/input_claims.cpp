#include "core/runtime/input/input_claims.h"

#include <algorithm>

namespace tidepool {

bool InputClaims::takesPointerAt(Float2 position) const
{
    return isModal ||
           std::ranges::any_of(places, [&](const Bounds& place) { return place.contains(position); });
}

} // namespace tidepool
