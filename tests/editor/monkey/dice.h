#pragma once

#include <QRect>

#include <initializer_list>
#include <random>

namespace tidepool {

/// Chance that is the same with every standard library, which the distributions are not.
class Dice {
public:
    Dice(unsigned seed, unsigned turn) : m_engine(std::uint64_t{seed} << 32 | turn) {}

    int below(qsizetype limit) { return limit > 0 ? static_cast<int>(m_engine() % limit) : 0; }
    bool oneIn(int count) { return below(count) == 0; }
    QPoint within(const QRect& area)
    {
        return area.topLeft() + QPoint{below(area.width()), below(area.height())};
    }
    template <class Item>
    Item oneOf(std::initializer_list<Item> items)
    {
        return items.begin()[below(std::ssize(items))];
    }
    /// A default item if there is none.
    template <class Item>
    Item oneOf(const QList<Item>& items)
    {
        return items.value(below(items.size()));
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace tidepool
