#pragma once

#include "core/runtime/execution/author.h"
#include "core/runtime/inspection/field_address.h"

#include <array>

namespace tidepool {

/// The life of one value of the match: what it was after each tick, and who changed it.
/// Copies are cheap, and any thread may read its own.
class Trace {
public:
    struct Change {
        /// `Time.tick` as it was made. An edit comes before the tick of its number.
        int tick = 0;
        Author author;
        /// Without a type while the value does not exist.
        Value before;
        Value after;
    };

    /// The way to one tick count from the last: a tick, and the edits after it.
    struct Moment {
        /// Describes the rest.
        std::shared_ptr<const Program> program;
        Value value;
        /// In order. None are kept for a place.
        std::vector<Change> changes;
    };

    /// Moments are kept in pages of so many, which copies share until one side writes.
    static constexpr int pageSize = 256;

    explicit Trace(FieldAddress address) : m_address(std::move(address)) {}

    const FieldAddress& address() const { return m_address; }
    /// Null where it is not known, or not yet.
    const Moment* at(int tickCount) const { return find(tickCount).get(); }
    /// Nothing is known from this tick count on.
    int end() const { return static_cast<int>(m_pages.size()) * pageSize; }
    std::size_t pageCount() const { return m_pages.size(); }
    /// If so, both have the very same moments there.
    bool sharesPage(const Trace& other, std::size_t page) const
    {
        return page < pageCount() && page < other.pageCount() && m_pages[page] == other.m_pages[page];
    }

    void set(int tickCount, Moment moment);
    void forgetFrom(int tickCount);
    /// May keep a few.
    void forgetBefore(int tickCount);

private:
    using Page = std::array<std::shared_ptr<const Moment>, pageSize>;

    const std::shared_ptr<const Moment>& find(int tickCount) const;
    Page& ownPage(std::size_t index);

    FieldAddress m_address;
    /// Any may be null.
    std::vector<std::shared_ptr<Page>> m_pages;
};

/// Every value that is being traced.
struct Traces {
    std::vector<Trace> all;
    /// False while the past is still being replayed for them, newest first.
    bool areComplete = true;

    /// Null if it is not traced.
    const Trace* find(const FieldAddress& address) const;
};

} // namespace tidepool
