#pragma once

#include "core/lang/assets/clip.h"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace tidepool {

/// How one clip is to sound.
struct Playback {
    std::shared_ptr<const Clip> clip;
    /// Left and right.
    std::array<float, 2> gains{1, 1};
    /// 2 is twice as fast.
    float pitch = 1;
    bool loops = false;
};

/// Playbacks that last for as long as they are asked for, each under a number that tells it from the rest.
using HeldSounds = std::map<std::uint64_t, Playback>;

/// Adds playing clips up into one stereo signal. It knows no device: whoever has one calls `mix`.
///
/// Any threads may share it. Nothing flows back from it, so a game runs alike with and without one.
class Mixer {
public:
    static constexpr int sampleRate = 48000;
    /// Of each kind. Beyond this the oldest one-shot gives way, and the quietest held sounds are mute.
    static constexpr std::size_t mostVoices = 64;
    /// A change of volume takes this many frames, since a jump would click.
    static constexpr int rampFrames = 240;

    /// Plays it once. Does nothing while paused.
    void play(Playback playback);
    /// Starts those that are new or have another clip, changes the rest, and stops those left out.
    void hold(const HeldSounds& sounds);
    /// While paused it is silent, and every clip keeps its place.
    void setPaused(bool isPaused);

    /// Fills `output` with the next frames, left before right, from -1 to 1.
    void mix(std::span<float> output);

private:
    struct Voice {
        explicit Voice(Playback wanted) : playback(std::move(wanted)), gains(playback.gains) {}

        void aimAt(std::array<float, 2> wanted);
        bool isOver() const;
        float loudness() const;
        void addTo(std::span<float> output);
        void skip(std::size_t frames);

        Playback playback;
        /// On their way to the playback's, for `rampLeft` more frames.
        std::array<float, 2> gains;
        int rampLeft = 0;
        /// In frames of the clip.
        double position = 0;
        bool wasHeard = false;
    };

    void fadeOut(Voice voice);

    std::mutex m_mutex;
    bool m_isPaused = false;
    std::vector<Voice> m_oneShots;
    std::map<std::uint64_t, Voice> m_held;
    std::vector<Voice> m_fading;
    std::vector<Voice*> m_byLoudness;
};

} // namespace tidepool
