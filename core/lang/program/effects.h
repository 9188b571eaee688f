#pragma once

#include <cstdint>

namespace tidepool {

/// Something code does besides computing a value. It decides who may call that code.
/// The prelude names these in `[Does(...)]`.
enum class Effect : std::uint8_t {
    Logs,
    Rolls,    ///< Uses the generator behind `Random.NextInt()` and its kin.
    UsesThis, ///< Needs the entity that the calling code runs for.
    SpawnsInMatch,
    ChangesMatch,   ///< Records a change to the match, or sends one of its events.
    ChangesLocal,   ///< The same for the local world; also commands and `Session` calls.
    ReadsLocal,     ///< Reads this machine's state, such as `Frame` or `Screen`.
    ReadsHierarchy, ///< Reads the parent or the Transform of any entity.
    Draws,
    ShowsWidget, ///< Its identity comes from the chain of calls that leads to it.
    PlaysSound,
    StartsTasks,
    WaitsForTicks,
    WaitsForFrames,
};

class Effects {
public:
    void add(Effect effect) { m_bits |= bit(effect); }
    void add(Effects other) { m_bits |= other.m_bits; }
    bool has(Effect effect) const { return (m_bits & bit(effect)) != 0; }
    bool isEmpty() const { return m_bits == 0; }
    bool operator==(const Effects&) const = default;

private:
    static std::uint32_t bit(Effect effect) { return 1U << static_cast<unsigned>(effect); }

    std::uint32_t m_bits = 0;
};

} // namespace tidepool
