#pragma once

#include "core/runtime/inspection.h"
#include "core/runtime/world/running_world.h"

namespace tidepool {

Pedigree pedigreeOf(const Provenance& provenance, const Program& program);
/// Leaves out what the program lacks.
Provenance provenanceIn(const Program& program, const Pedigree& pedigree);

} // namespace tidepool
