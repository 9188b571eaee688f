#pragma once

namespace tidepool {

struct Program;

/// Whether two compilations are of the same text, assets and C code, so that a reload would change nothing.
bool areSameGame(const Program& left, const Program& right);

} // namespace tidepool
