#pragma once

#include "core/ecs/values/type.h"

#include <tidepool/runtime/argument.h>

#include <span>

namespace tidepool::runtime {

/// The command's defaults, with these fields set. Throws an Error for one that it lacks or that does not fit.
tidepool::Value buildCommand(const Type& command, std::span<const Field> fields);

} // namespace tidepool::runtime
