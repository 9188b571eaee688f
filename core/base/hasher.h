#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

namespace tidepool {

std::uint64_t hashBytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

/// Hashes a stream of bytes with xxHash. The result does not depend on how the stream is cut up.
class Hasher {
public:
    void addBytes(const void* bytes, std::size_t size);
    /// With its length, so that "ab", "c" and "a", "bc" differ.
    void addText(std::string_view text);

    /// For integers, enums and structs of them without padding.
    template <class T>
        requires std::has_unique_object_representations_v<T>
    void add(const T& value)
    {
        addBytes(&value, sizeof value);
    }

    std::uint64_t digest() const;

private:
    std::array<std::byte, 1024> m_pending;
    std::size_t m_pendingSize = 0;
    std::uint64_t m_state = 0;
};

} // namespace tidepool
