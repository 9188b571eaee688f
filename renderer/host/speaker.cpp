#include "renderer/host/speaker.h"

#include "core/runtime/sound/mixer.h"
#include "renderer/host/sdl.h"

#include <SDL.h>

namespace tidepool {

namespace {

void fillFromMixer(void* mixer, Uint8* bytes, int byteCount)
{
    static_cast<Mixer*>(mixer)->mix(
        {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(byteCount) / sizeof(float)});
}

} // namespace

std::shared_ptr<Mixer> openSpeaker()
{
    if (!startSdl(SDL_INIT_AUDIO))
        return nullptr;
    auto mixer = std::make_unique<Mixer>();
    // About 10 ms at a time. SDL converts to whatever the device takes.
    const SDL_AudioSpec format{.freq = Mixer::sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = 512,
                               .callback = fillFromMixer,
                               .userdata = mixer.get()};
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (device == 0)
        return nullptr;
    SDL_PauseAudioDevice(device, 0);
    return {mixer.release(), [device](const Mixer* played) {
                SDL_CloseAudioDevice(device);
                delete played;
            }};
}

} // namespace tidepool
