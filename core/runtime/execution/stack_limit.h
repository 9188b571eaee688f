#pragma once

#include <cstdint>

namespace tidepool {

/// The lowest address that game code may grow the calling thread's stack to. It leaves room below
/// for the natives that the deepest call may make.
std::uintptr_t stackLimitOfThisThread();

} // namespace tidepool
