#pragma once

#include <compare>
#include <cstdint>
#include <functional>

namespace tidepool {

/// A handle to an entity: its slot in the upper half, and the slot's generation in the lower.
///
/// Live generations are odd, so the zero handle is null and a dead handle stays dead when its
/// slot is reused. An even generation marks a temporary handle, whose entity has no id yet.
struct Entity {
    std::uint64_t bits = 0;

    static constexpr Entity of(std::uint32_t slot, std::uint32_t generation)
    {
        return {std::uint64_t{slot} << 32 | generation};
    }
    constexpr std::uint32_t slot() const { return static_cast<std::uint32_t>(bits >> 32); }
    constexpr std::uint32_t generation() const { return static_cast<std::uint32_t>(bits); }
    constexpr bool isNull() const { return bits == 0; }
    constexpr bool isTemporary() const { return !isNull() && generation() % 2 == 0; }

    auto operator<=>(const Entity&) const = default;
};

} // namespace tidepool

template <>
struct std::hash<tidepool::Entity> {
    std::size_t operator()(tidepool::Entity entity) const noexcept
    {
        // The slot goes to the low bits, which tables look at first.
        return std::hash<std::uint64_t>{}(entity.bits >> 32 | entity.bits << 32);
    }
};
