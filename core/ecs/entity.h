#pragma once

#include <tidepool/entity.h>

namespace tidepool {

/// Each counts from 0, in the order its kind was registered.
enum class ComponentId : std::uint32_t {};
enum class SingletonId : std::uint32_t {};
enum class EventId : std::uint32_t {};

} // namespace tidepool
