#pragma once

#include <atomic>
#include <cstddef>

namespace tidepool {

/// Counts the changes that wait in an outbox, so that a loop without end is stopped before it takes all
/// memory.
///
/// The slices of a system share one total, so how it was split has no say in whether it passes a limit.
class ChangeTally {
public:
    static constexpr std::size_t mostChanges = 16'000'000;
    static constexpr std::size_t mostValueBytes = std::size_t{1} << 30;

    struct SharedTotal {
        std::atomic<std::size_t> changes = 0;
        std::atomic<std::size_t> valueBytes = 0;
    };

    /// Its owner clears the total.
    void share(SharedTotal& total) { m_shared = &total; }
    void clear() { m_settled = m_recent = {}; }

    /// False once a limit is passed. It looks only now and then, so that threads seldom meet.
    bool add(std::size_t changes, std::size_t valueBytes)
    {
        m_recent.changes += changes;
        m_recent.valueBytes += valueBytes;
        return (m_recent.changes < step.changes && m_recent.valueBytes < step.valueBytes) || settle();
    }
    /// Looks now.
    bool settle();
    /// Whether it was the number of changes that passed its limit, and not their values.
    bool hasTooMany() const { return m_settled.changes > mostChanges; }

private:
    struct Amount {
        std::size_t changes;
        std::size_t valueBytes;
    };
    static constexpr Amount step{1024, std::size_t{1} << 20};

    Amount m_settled{};
    Amount m_recent{};
    SharedTotal* m_shared = nullptr;
};

} // namespace tidepool
