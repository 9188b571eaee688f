#include "core/runtime/recording/byte_stream.h"

#include "core/base/utf8.h"

#include <fmt/format.h>

#include <limits>

namespace tidepool {

void refuseAsDamaged(std::string_view cause)
{
    throw RecordingRefusal(fmt::format("is damaged: {}", cause));
}

void ByteWriter::addCount(std::uint64_t count)
{
    for (; count >= 0x80; count >>= 7)
        add(static_cast<std::uint8_t>(count | 0x80));
    add(static_cast<std::uint8_t>(count));
}

void ByteWriter::addText(std::string_view text)
{
    addCount(text.size());
    m_bytes += text;
}

void ByteReader::spend(std::uint64_t count, std::uint64_t bytesEach)
{
    if (bytesEach > 0 && count > m_allowance / bytesEach)
        refuseAsDamaged("it describes far more than a file of its size can hold");
    m_allowance -= count * bytesEach;
}

std::string_view ByteReader::take(std::size_t size)
{
    if (size > m_rest.size())
        refuseAsDamaged("its contents end too soon");
    const std::string_view taken = m_rest.substr(0, size);
    m_rest.remove_prefix(size);
    return taken;
}

void ByteReader::readBytes(void* target, std::size_t size)
{
    take(size).copy(static_cast<char*>(target), size);
}

bool ByteReader::readFlag()
{
    return readIndex(2) == 1;
}

std::uint32_t ByteReader::readCount()
{
    std::uint64_t count = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const auto byte = read<std::uint8_t>();
        count |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80 && count <= std::numeric_limits<int>::max())
            return static_cast<std::uint32_t>(count);
    }
    refuseAsDamaged("a count is too large");
}

std::uint32_t ByteReader::readCountOf(std::uint64_t bytesEach)
{
    const std::uint32_t count = readCount();
    spend(count, bytesEach);
    return count;
}

std::uint32_t ByteReader::readIndex(std::size_t end)
{
    const std::uint32_t index = readCount();
    if (index >= end)
        refuseAsDamaged("a number is out of range");
    return index;
}

std::string ByteReader::readText()
{
    const std::string_view text = take(readCountOf(1));
    if (findInvalidUtf8(text) != std::string_view::npos)
        refuseAsDamaged("a text is not UTF-8");
    return std::string(text);
}

} // namespace tidepool
