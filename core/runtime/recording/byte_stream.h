#pragma once

#include <bit>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

// The smallest parts of a recording file. docs/recordings.md gives the format.

namespace tidepool {

static_assert(std::endian::native == std::endian::little, "numbers are stored as they lie in memory");

/// Why bytes are no recording that can be read, as words that follow the file's name.
struct RecordingRefusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[noreturn]] void refuseAsDamaged(std::string_view cause);

class ByteWriter {
public:
    const std::string& bytes() const { return m_bytes; }

    void addBytes(const void* bytes, std::size_t size)
    {
        m_bytes.append(static_cast<const char*>(bytes), size);
    }
    template <class Plain>
    void add(const Plain& value)
    {
        addBytes(&value, sizeof value);
    }
    /// Seven bits to a byte.
    void addCount(std::uint64_t count);
    void addText(std::string_view text);

private:
    std::string m_bytes;
};

/// Reads what anyone may have written: every member throws RecordingRefusal rather than go wrong.
///
/// A few bytes can describe a great deal, so whoever builds something from them pays for it first, out of
/// an allowance. That bounds both memory and time.
class ByteReader {
public:
    ByteReader(std::string_view bytes, std::uint64_t allowance) : m_rest(bytes), m_allowance(allowance) {}

    std::string_view rest() const { return m_rest; }
    void spend(std::uint64_t count, std::uint64_t bytesEach = 1);

    void readBytes(void* target, std::size_t size);
    template <class Plain>
    Plain read()
    {
        Plain value;
        readBytes(&value, sizeof value);
        return value;
    }
    bool readFlag();
    /// It fits an int.
    std::uint32_t readCount();
    /// A count of things that are about to be built, which it pays for.
    std::uint32_t readCountOf(std::uint64_t bytesEach);
    /// A count that is less than `end`.
    std::uint32_t readIndex(std::size_t end);
    /// Valid UTF-8.
    std::string readText();

private:
    std::string_view take(std::size_t size);

    std::string_view m_rest;
    std::uint64_t m_allowance;
};

} // namespace tidepool
