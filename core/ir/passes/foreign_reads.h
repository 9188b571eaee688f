#pragma once

#include "core/ir/ir.h"

namespace tidepool::ir {

/// Whether a routine may change that component through a query or a World.
bool writesToOthers(const code::Routine& routine, ComponentId component);

/// For each leaf of a plain component: whether a routine, with all that it calls, may make use of what any
/// entity has there, by another way than its own parameter. Its loops over queries must have their columns
/// bound.
std::vector<bool> findForeignReads(Module& module, Function& routine, ComponentId component,
                                   const Type& type);

} // namespace tidepool::ir
