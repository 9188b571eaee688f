#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <vector>

namespace tidepool::generator {

/// Rolls alike everywhere: the standard fixes the engine's numbers, though not those of its distributions.
///
/// Never roll twice in one expression, since compilers differ in the order of arguments and operands.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    std::size_t below(std::size_t bound) { return m_engine() % bound; }
    int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }

    template <class T>
    const T& pick(const std::vector<T>& choices)
    {
        return choices[below(choices.size())];
    }

    template <class T>
    T pick(std::initializer_list<T> choices)
    {
        return choices.begin()[below(choices.size())];
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace tidepool::generator
