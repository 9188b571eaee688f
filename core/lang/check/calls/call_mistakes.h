#pragma once

#include "core/lang/check/calls/overloads.h"

namespace tidepool::checker {

/// Says why no candidate won. If only one can have been meant, it says what is wrong for that one.
void explainFailedCall(Body& body, std::span<const Candidate> candidates, const CallRequest& request);

/// For a call that has a block and should not, or the reverse.
void explainBlockMistake(Body& body, const FunctionSymbol& function, const CallRequest& request);

} // namespace tidepool::checker
