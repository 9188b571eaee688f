#pragma once

#include <string>
#include <vector>

namespace tidepool {

/// Is told what the validator finds wrong, which is mostly nothing. Called on the match's own thread.
using MatchAuditor = void (*)(const std::vector<std::string>& problems);

/// Has every match of this process validated after its start, each tick, each edit and each restore,
/// replayed ones included. It is for tests, since that reads the whole world. Null turns it off.
void auditMatches(MatchAuditor auditor);

} // namespace tidepool
