#pragma once

#include <cstdint>

namespace tidepool {

/// Starts a part of SDL, such as SDL_INIT_AUDIO, for the rest of the program. It may be slow, and any
/// thread may call it. Returns whether it worked.
bool startSdl(std::uint32_t subsystem);

} // namespace tidepool
