#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace tidepool {

/// The newest samples, found by their serials.
template <class T>
class SampleRing {
public:
    explicit SampleRing(std::size_t capacity) : m_capacity(std::max<std::size_t>(capacity, 1)) {}

    std::uint64_t firstSerial() const { return m_nextSerial - m_slots.size(); }
    std::uint64_t nextSerial() const { return m_nextSerial; }

    /// Takes the sample, and leaves the one that it displaces in its place, for its memory to be used again.
    void exchange(T& sample)
    {
        if (m_slots.size() < m_capacity)
            m_slots.emplace_back();
        sample.serial = m_nextSerial++;
        std::swap(m_slots[sample.serial % m_capacity], sample);
    }

    /// Null if it is gone, or yet to come.
    const T* find(std::uint64_t serial) const
    {
        return serial >= firstSerial() && serial < m_nextSerial ? &m_slots[serial % m_capacity] : nullptr;
    }
    T* find(std::uint64_t serial) { return const_cast<T*>(std::as_const(*this).find(serial)); }

private:
    std::size_t m_capacity;
    std::vector<T> m_slots;
    std::uint64_t m_nextSerial = 0;
};

} // namespace tidepool
