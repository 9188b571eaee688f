#pragma once

#include "core/runtime/draw/color.h"
#include "core/runtime/draw/geometry.h"

// Generated code stores a native's arguments a float at a time, just before the call. One load that
// spans several such stores waits until they, and all the stores before them, have reached the cache,
// which takes longer than recording a shape does. These copies keep the compiler from widening the loads.

namespace tidepool {

inline float readLane(const float& lane)
{
    return *static_cast<const volatile float*>(&lane);
}

inline Float2 readLanes(const Float2& pair)
{
    return {readLane(pair.x), readLane(pair.y)};
}

inline Color readLanes(const Color& color)
{
    return {readLane(color.r), readLane(color.g), readLane(color.b), readLane(color.a)};
}

} // namespace tidepool
