#pragma once

#include "core/ir/builder.h"

namespace tidepool::ir {

/// Emits the callee's body in place of a call, and around the call's trailing block if it has one. The callee
/// must have no loop over a query.
void emitInlined(Builder& build, const Function& callee, const Call& call);

} // namespace tidepool::ir
