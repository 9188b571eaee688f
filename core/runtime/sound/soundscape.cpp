#include "core/runtime/sound/soundscape.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace tidepool {
namespace {

/// NaN gives `lowest`.
float keptWithin(float value, float lowest, float highest)
{
    return value >= lowest ? std::min(value, highest) : lowest;
}

std::array<float, 2> gainsAt(glm::vec3 position, const Listener& listener)
{
    const glm::vec3 offset = position - listener.position;
    const float distance = glm::length(offset);
    const float level =
        distance <= listener.near
            ? 1
            : keptWithin((listener.far - distance) / std::max(listener.far - listener.near, 0.0F), 0, 1);
    // Even a sound that is straight to one side reaches the other ear.
    constexpr float widestPan = 0.75F;
    const float reach = std::max(distance, listener.near);
    const float pan = reach > 0 ? widestPan * keptWithin(glm::dot(offset, listener.right) / reach, -1, 1) : 0;
    return {level * std::min(1 - pan, 1.0F), level * std::min(1 + pan, 1.0F)};
}

} // namespace

void Soundscape::playOnce(const prelude::Sound& sound)
{
    // Far more than can sound at once, since most may be out of earshot.
    constexpr std::size_t mostInAFrame = 65536;
    if (m_oneShots.size() < mostInAFrame)
        m_oneShots.push_back(sound);
}

void Soundscape::finishFrame(const Worlds& worlds)
{
    for (const prelude::Sound& sound : m_oneShots) {
        std::optional<Playback> playback = playbackOf(sound);
        if (playback && playback->gains != std::array<float, 2>{})
            m_mixer.play(std::move(*playback));
    }
    m_oneShots.clear();

    HeldSounds held;
    for (const RunningWorld* world : {worlds.local, worlds.match}) {
        if (!world)
            continue;
        m_fields.visit(*world, [&](std::uint64_t place, const prelude::Sound& sound) {
            if (std::optional<Playback> playback = sound.playing ? playbackOf(sound) : std::nullopt)
                held.emplace(place, std::move(*playback));
        });
    }
    m_mixer.hold(held);
    m_listener = {};
}

std::optional<Playback> Soundscape::playbackOf(const prelude::Sound& sound) const
{
    constexpr float loudest = 64;
    constexpr float highestPitch = 64;
    const auto clip = m_assets.clips.find(sound.clip);
    if (clip == m_assets.clips.end())
        return std::nullopt;
    Playback playback{.clip = clip->second,
                      .pitch = keptWithin(sound.pitch, 1 / highestPitch, highestPitch),
                      .loops = sound.loop};
    if (sound.spatial)
        playback.gains = gainsAt(sound.position, m_listener);
    for (float& gain : playback.gains)
        gain *= keptWithin(sound.volume, 0, loudest);
    return playback;
}

} // namespace tidepool
