#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tidepool {

/// A recorded sound.
struct Clip {
    /// Frames a second.
    int sampleRate = 0;
    /// 1 or 2.
    int channels = 0;
    /// Frame by frame, left before right.
    std::vector<std::int16_t> samples;

    std::size_t frameCount() const { return samples.size() / static_cast<std::size_t>(channels); }
};

/// From the bytes of a WAV or Ogg Vorbis file. Throws AssetError.
Clip decodeClip(std::string_view bytes);

} // namespace tidepool
