#include "core/runtime/recording/recording_file.h"

#include "core/base/hasher.h"
#include "core/runtime/game_error.h"
#include "core/runtime/recording/stored_run.h"

#include <fmt/format.h>
#include <zstd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace tidepool {
namespace {

constexpr std::string_view recordingMagic = "\x89TIDEREC";
constexpr std::uint32_t recordingVersion = 1;
constexpr std::size_t recordingHeaderSize = 28;
constexpr std::size_t largestRecordingFile = std::size_t{256} << 20;

/// A digest cannot be compressed, so each tick of a true recording brings 8 KB along.
std::uint64_t allowanceFor(std::size_t fileSize)
{
    return std::min((std::uint64_t{128} << 20) + std::uint64_t{fileSize} * 1024, std::uint64_t{4} << 30);
}

std::uint64_t checksumOf(std::string_view bytes)
{
    return hashBytes(std::as_bytes(std::span(bytes)));
}

/// What follows the header, once that has vouched for it.
std::string_view packedContentsOf(std::string_view file)
{
    if (file.empty())
        throw RecordingRefusal("is empty, so it is no recording");
    if (!recordingMagic.starts_with(file.substr(0, recordingMagic.size())))
        throw RecordingRefusal("is not a Tidepool recording");
    if (file.size() < recordingHeaderSize)
        throw RecordingRefusal("is truncated: it ends within its header");

    ByteReader header(file.substr(recordingMagic.size()), 0);
    const auto version = header.read<std::uint32_t>();
    if (version > recordingVersion)
        throw RecordingRefusal(fmt::format("is from a newer version of Tidepool: its format is {}, and this "
                                           "version reads up to {}",
                                           version, recordingVersion));
    const auto size = header.read<std::uint64_t>();
    const auto checksum = header.read<std::uint64_t>();
    if (version == 0 || size > largestRecordingFile)
        refuseAsDamaged("its header is impossible");
    if (header.rest().size() < size)
        throw RecordingRefusal(
            fmt::format("is truncated: it has {} of its {} bytes", file.size(), recordingHeaderSize + size));
    if (checksumOf(header.rest()) != checksum || header.rest().size() != size)
        refuseAsDamaged("its checksum does not match");
    return header.rest();
}

RunRecording unpackRun(std::string_view packed)
{
    const std::uint64_t allowance = allowanceFor(packed.size());
    // An unknown size, and an error, are the largest numbers there are.
    const std::uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > allowance / 2)
        refuseAsDamaged("its contents cannot be unpacked");
    std::string contents(size, '\0');
    if (ZSTD_decompress(contents.data(), contents.size(), packed.data(), packed.size()) != size)
        refuseAsDamaged("its contents cannot be unpacked");
    ByteReader in(contents, allowance - size);
    return readRun(in);
}

} // namespace

std::string encodeRecording(const RunRecording& recording)
{
    ByteWriter writer;
    writeRun(writer, recording);
    return packRecording(writer.bytes());
}

std::string packRecording(std::string_view contents)
{
    std::string packed(ZSTD_compressBound(contents.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), contents.data(), contents.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size))
        throw GameError(fmt::format("the recording cannot be compressed: {}", ZSTD_getErrorName(size)));
    if (size > largestRecordingFile)
        throw GameError(fmt::format("the recording would take over {} MB", largestRecordingFile >> 20));
    packed.resize(size);

    ByteWriter header;
    header.addBytes(recordingMagic.data(), recordingMagic.size());
    header.add(recordingVersion);
    header.add(std::uint64_t{size});
    header.add(checksumOf(packed));
    return header.bytes() + packed;
}

RunRecording decodeRecording(std::string_view bytes, const std::string& fileName)
{
    try {
        return unpackRun(packedContentsOf(bytes));
    } catch (const RecordingRefusal& refusal) {
        throw GameError(fmt::format("'{}' {}", fileName, refusal.what()));
    }
}

RunRecording readRecording(const std::filesystem::path& path)
{
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    // A block at a time, so that a pipe can be read, and a film is refused by how it begins.
    for (std::string block(1 << 16, '\0');
         file && bytes.size() <= recordingHeaderSize + largestRecordingFile;) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block, 0, file.gcount());
        if (!bytes.starts_with(recordingMagic))
            break;
    }
    if (!file && !file.eof())
        throw GameError(
            fmt::format("cannot read '{}': {}", path.string(), std::generic_category().message(errno)));
    return decodeRecording(bytes, path.string());
}

} // namespace tidepool
