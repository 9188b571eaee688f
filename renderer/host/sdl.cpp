#include "renderer/host/sdl.h"

#include <SDL.h>

#include <mutex>

namespace tidepool {

bool startSdl(std::uint32_t subsystem)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The window is Qt's, so to SDL the program is always in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_WasInit(subsystem) != 0 || SDL_InitSubSystem(subsystem) == 0;
}

} // namespace tidepool
