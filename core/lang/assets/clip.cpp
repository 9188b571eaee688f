#include "core/lang/assets/clip.h"

#include "core/lang/assets/asset_error.h"

#include <fmt/format.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>
#include <optional>

namespace tidepool {
namespace {

/// Half an hour of stereo at 48 kHz.
constexpr std::size_t mostSamples = std::size_t{30} * 60 * 48000 * 2;

Clip emptyClip(std::uint64_t sampleRate, std::uint64_t channels)
{
    if (channels != 1 && channels != 2)
        throw AssetError(fmt::format("it has {} channels, and a clip is mono or stereo", channels));
    if (sampleRate < 1 || sampleRate > 768000)
        throw AssetError(fmt::format("its sample rate of {} Hz cannot be right", sampleRate));
    return {static_cast<int>(sampleRate), static_cast<int>(channels), {}};
}

void checkSampleCount(std::size_t samples)
{
    if (samples > mostSamples)
        throw AssetError("it is too long: a clip holds at most half an hour of 48 kHz stereo");
}

std::uint64_t littleEndian(std::string_view bytes)
{
    std::uint64_t number = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte)
        number = number << 8 | static_cast<unsigned char>(*byte);
    return number;
}

/// A chunk that claims more bytes than the file has gets the rest: recorders that stream write it so.
std::optional<std::string_view> findWavChunk(std::string_view file, std::string_view name)
{
    for (std::size_t offset = 12; offset + 8 <= file.size();) {
        const std::size_t size = littleEndian(file.substr(offset + 4, 4));
        if (file.substr(offset, 4) == name)
            return file.substr(offset + 8, size);
        offset += 8 + size + size % 2;
    }
    return std::nullopt;
}

std::int16_t sampleOfInteger(std::string_view bytes)
{
    if (bytes.size() == 1)
        return static_cast<std::int16_t>((static_cast<unsigned char>(bytes[0]) - 128) * 256);
    return static_cast<std::int16_t>(littleEndian(bytes.substr(bytes.size() - 2)));
}

std::int16_t sampleOfFloat(std::string_view bytes)
{
    const std::uint64_t bits = littleEndian(bytes);
    const double level = bytes.size() == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                           : std::bit_cast<double>(bits);
    return static_cast<std::int16_t>(
        std::isnan(level) ? 0 : std::clamp(std::round(level * 32768), -32768., 32767.));
}

Clip decodeWav(std::string_view file)
{
    constexpr std::uint64_t integers = 1;
    constexpr std::uint64_t floats = 3;
    constexpr std::uint64_t extensible = 0xFFFE;

    const std::optional<std::string_view> format = findWavChunk(file, "fmt ");
    const std::optional<std::string_view> data = findWavChunk(file, "data");
    if (!format || format->size() < 16 || !data)
        throw AssetError("the WAV file is damaged or cut short");
    std::uint64_t encoding = littleEndian(format->substr(0, 2));
    if (encoding == extensible && format->size() >= 26)
        encoding = littleEndian(format->substr(24, 2));
    const std::size_t width = (littleEndian(format->substr(14, 2)) + 7) / 8;
    if (!(encoding == integers && width >= 1 && width <= 4) &&
        !(encoding == floats && (width == 4 || width == 8)))
        throw AssetError("its samples are compressed; save it as PCM, or as Ogg Vorbis");

    Clip clip = emptyClip(littleEndian(format->substr(4, 4)), littleEndian(format->substr(2, 2)));
    const auto channels = static_cast<std::size_t>(clip.channels);
    const std::size_t count = data->size() / width / channels * channels;
    checkSampleCount(count);
    clip.samples.resize(count);
    const auto sampleOf = encoding == floats ? sampleOfFloat : sampleOfInteger;
    for (std::size_t index = 0; index < count; ++index)
        clip.samples[index] = sampleOf(data->substr(index * width, width));
    return clip;
}

Clip decodeOgg(std::string_view file)
{
    int error = 0;
    const std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> stream(
        stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(file.data()),
                               static_cast<int>(file.size()), &error, nullptr),
        stb_vorbis_close);
    if (!stream)
        throw AssetError("the Ogg file is damaged, or holds something other than Vorbis");
    const stb_vorbis_info info = stb_vorbis_get_info(stream.get());
    Clip clip = emptyClip(info.sample_rate, static_cast<std::uint64_t>(info.channels));
    std::array<std::int16_t, 8192> block{};
    while (const std::ptrdiff_t frames = stb_vorbis_get_samples_short_interleaved(
               stream.get(), clip.channels, block.data(), block.size())) {
        clip.samples.insert(clip.samples.end(), block.begin(), block.begin() + frames * clip.channels);
        checkSampleCount(clip.samples.size());
    }
    clip.samples.shrink_to_fit();
    return clip;
}

} // namespace

Clip decodeClip(std::string_view bytes)
{
    if (bytes.starts_with("OggS"))
        return decodeOgg(bytes);
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WAVE")
        return decodeWav(bytes);
    throw AssetError("it is not a WAV or Ogg Vorbis file");
}

} // namespace tidepool
