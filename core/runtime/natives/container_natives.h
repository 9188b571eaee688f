#pragma once

#include "core/jit/natives.h"

namespace tidepool {

struct Context;

/// The elements of containers, and the externs of assets/prelude/containers.tide.
void addContainerNatives(Natives& natives);

/// Faults because a container of this type would pass `containerByteLimit`.
void raiseContainerTooBig(Context& context, const Type& type);

} // namespace tidepool
