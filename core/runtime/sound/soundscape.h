#pragma once

#include "core/runtime/sound/mixer.h"
#include "core/runtime/sound/sound_fields.h"

namespace tidepool {

/// Where sounds are heard from.
struct Listener {
    glm::vec3 position{0};
    glm::vec3 right{1, 0, 0};
    float near = 1;
    float far = 50;
};

/// Gathers what a game wants heard during a frame, and hands it to a mixer at the frame's end.
class Soundscape {
public:
    /// Both must outlive it.
    Soundscape(const Program& program, Mixer& mixer)
        : m_assets(*program.assets), m_mixer(mixer), m_fields(program)
    {}

    Listener& listener() { return m_listener; }
    void playOnce(const prelude::Sound& sound);
    void finishFrame(const Worlds& worlds);

private:
    /// Nothing if it has no clip.
    std::optional<Playback> playbackOf(const prelude::Sound& sound) const;

    const Assets& m_assets;
    Mixer& m_mixer;
    SoundFields m_fields;
    Listener m_listener;
    /// They wait for the frame's last word on the listener.
    std::vector<prelude::Sound> m_oneShots;
};

} // namespace tidepool
