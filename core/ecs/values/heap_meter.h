#pragma once

#include <cstddef>
#include <cstdint>

// Counts the memory of all text and containers in the process. That includes snapshots and other games, so
// only a difference or an upper bound says something about one world.

namespace tidepool {

/// What an allocator adds to a block, about.
inline constexpr std::size_t bytesPerHeapBlock = 16;

void noteHeapTaken(std::size_t bytes);
void noteHeapGivenBack(std::size_t bytes);

/// Another thread's last few kilobytes may be missing, unless its HeapAlarm has been silenced since.
struct HeapReading {
    /// It never falls.
    std::int64_t everTaken = 0;
    std::int64_t inUse = 0;

    static HeapReading now();
};

/// Notes the memory of the object that it is part of.
class HeapCharge {
public:
    explicit HeapCharge(std::size_t bytes = 0) { set(bytes); }
    HeapCharge(const HeapCharge& other) : HeapCharge(other.m_bytes) {}
    HeapCharge& operator=(const HeapCharge&) = delete;
    ~HeapCharge() { set(0); }

    std::size_t bytes() const { return m_bytes; }
    void set(std::size_t bytes);

private:
    std::size_t m_bytes = 0;
};

/// Rings when its thread takes memory while more than a ceiling is in use. The memory is taken all the same.
class HeapAlarm {
public:
    explicit HeapAlarm(std::int64_t ceiling);
    HeapAlarm(const HeapAlarm&) = delete;
    HeapAlarm& operator=(const HeapAlarm&) = delete;

    /// Looks a last time. It must be called, on the same thread.
    void silence();
    /// For the meter.
    void check(std::int64_t inUse);

protected:
    ~HeapAlarm() = default;
    virtual void ring() = 0;

private:
    std::int64_t m_ceiling;
    HeapAlarm* m_outer;
};

} // namespace tidepool
