#pragma once

#include "core/runtime/history/trace.h"

namespace tidepool {

/// Such as "system Poison", "task CountDown" or "queued by Hatch".
std::string describe(const Author& author);

/// The places in the author's code, and in the game's functions that it calls, that may have made the
/// change, one a line. If it finds none, it gives the author's name; for an edit or the engine, nothing.
///
/// It reads the code, so of several places that write the field it cannot always tell which one ran.
std::vector<SourceRange> blame(const Trace::Change& change, const FieldAddress& address,
                               const Program& program);

} // namespace tidepool
