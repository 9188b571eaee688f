#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace tidepool {

inline std::uint32_t mix(std::uint32_t a, std::uint32_t b)
{
    std::uint32_t x = a * 0x9E3779B1 + b * 0x85EBCA6B + 1;
    x ^= x >> 16;
    x *= 0x7FEB352D;
    x ^= x >> 15;
    x *= 0x846CA68B;
    return x ^ (x >> 16);
}

/// The starting value of one field of one entity.
inline float scatter(std::uint32_t index, std::uint32_t field, float low, float high)
{
    return low + (high - low) * (static_cast<float>(mix(index, field) >> 8) / 16777216.0F);
}

/// Of one entity's 32-bit fields. A world's digest is the sum of these, so row order does not matter.
inline std::uint32_t digestOf(std::span<const std::byte> fields)
{
    std::uint32_t digest = 0;
    for (std::size_t at = 0; at < fields.size(); at += sizeof digest) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &fields[at], sizeof bits);
        digest = mix(digest, bits);
    }
    return digest;
}

} // namespace tidepool
