#include "core/runtime/sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tidepool {
namespace {

/// Frames of the clip for each frame of output.
double strideOf(const Playback& playback)
{
    return static_cast<double>(playback.pitch) * playback.clip->sampleRate / Mixer::sampleRate;
}

float levelAt(const Clip& clip, std::size_t frame, std::size_t side)
{
    return static_cast<float>(clip.samples[clip.channels == 2 ? frame * 2 + side : frame]) / 32768;
}

} // namespace

void Mixer::Voice::aimAt(std::array<float, 2> wanted)
{
    playback.gains = wanted;
    rampLeft = gains == wanted ? 0 : rampFrames;
}

bool Mixer::Voice::isOver() const
{
    return position >= static_cast<double>(playback.clip->frameCount());
}

float Mixer::Voice::loudness() const
{
    return isOver() ? 0 : std::max({gains[0], gains[1], playback.gains[0], playback.gains[1]});
}

void Mixer::Voice::addTo(std::span<float> output)
{
    wasHeard = true;
    const Clip& clip = *playback.clip;
    const std::size_t length = clip.frameCount();
    const auto end = static_cast<double>(length);
    const double stride = strideOf(playback);
    for (std::size_t at = 0; at + 1 < output.size() && position < end; at += 2) {
        const auto frame = static_cast<std::size_t>(position);
        const std::size_t next = frame + 1 < length ? frame + 1 : playback.loops ? 0 : frame;
        const auto between = static_cast<float>(position - static_cast<double>(frame));
        for (std::size_t side = 0; side < 2; ++side) {
            if (rampLeft > 0)
                gains[side] = std::lerp(gains[side], playback.gains[side], 1 / static_cast<float>(rampLeft));
            const float level = levelAt(clip, frame, side);
            output[at + side] += gains[side] * (level + between * (levelAt(clip, next, side) - level));
        }
        rampLeft = std::max(rampLeft - 1, 0);
        position += stride;
        if (playback.loops && position >= end)
            position = std::fmod(position, end);
    }
}

void Mixer::Voice::skip(std::size_t frames)
{
    if (isOver())
        return;
    gains = playback.gains;
    position += strideOf(playback) * static_cast<double>(frames);
    if (playback.loops)
        position = std::fmod(position, static_cast<double>(playback.clip->frameCount()));
}

void Mixer::play(Playback playback)
{
    const std::scoped_lock lock(m_mutex);
    if (m_isPaused)
        return;
    if (m_oneShots.size() == mostVoices) {
        fadeOut(std::move(m_oneShots.front()));
        m_oneShots.erase(m_oneShots.begin());
    }
    m_oneShots.emplace_back(std::move(playback));
}

void Mixer::hold(const HeldSounds& sounds)
{
    const std::scoped_lock lock(m_mutex);
    for (auto held = m_held.begin(); held != m_held.end();) {
        const auto wanted = sounds.find(held->first);
        if (wanted != sounds.end() && wanted->second.clip == held->second.playback.clip) {
            ++held;
            continue;
        }
        fadeOut(std::move(held->second));
        held = m_held.erase(held);
    }
    for (const auto& [number, wanted] : sounds) {
        Voice& voice = m_held.try_emplace(number, wanted).first->second;
        voice.playback.pitch = wanted.pitch;
        voice.playback.loops = wanted.loops;
        voice.aimAt(wanted.gains);
    }
}

void Mixer::fadeOut(Voice voice)
{
    // One that was never heard has nothing to fade from.
    if (!voice.wasHeard || m_fading.size() == mostVoices)
        return;
    voice.aimAt({0, 0});
    m_fading.push_back(std::move(voice));
}

void Mixer::setPaused(bool isPaused)
{
    const std::scoped_lock lock(m_mutex);
    m_isPaused = isPaused;
}

void Mixer::mix(std::span<float> output)
{
    std::ranges::fill(output, 0.0F);
    const std::scoped_lock lock(m_mutex);
    if (m_isPaused)
        return;
    for (Voice& voice : m_oneShots)
        voice.addTo(output);
    for (Voice& voice : m_fading)
        voice.addTo(output);
    std::erase_if(m_oneShots, std::mem_fn(&Voice::isOver));
    std::erase_if(m_fading, [](const Voice& voice) { return voice.loudness() == 0; });

    m_byLoudness.clear();
    for (auto& [number, voice] : m_held)
        m_byLoudness.push_back(&voice);
    if (m_byLoudness.size() > mostVoices)
        std::ranges::sort(m_byLoudness, std::greater(), &Voice::loudness);
    for (std::size_t rank = 0; rank < m_byLoudness.size(); ++rank) {
        if (rank < mostVoices)
            m_byLoudness[rank]->addTo(output);
        else
            m_byLoudness[rank]->skip(output.size() / 2);
    }

    for (float& level : output)
        level = std::clamp(level, -1.0F, 1.0F);
}

} // namespace tidepool
