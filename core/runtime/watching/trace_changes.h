#pragma once

#include "core/runtime/history/trace.h"

#include <set>

namespace tidepool {

/// The changes of a trace as one list, oldest first, which is cheap to keep up however long it is.
class TraceChanges {
public:
    struct Item {
        /// The first tick count at which the match has had it. One less is the moment just before.
        int tickCount = 0;
        const Trace::Moment* moment = nullptr;
        const Trace::Change* change = nullptr;
    };

    /// `author` is as `describe` gives it, and lists only its changes; empty lists all.
    explicit TraceChanges(std::string author = {}) : m_author(std::move(author)) {}

    /// Takes in a newer copy of the trace, at the cost of what differs from the last.
    void follow(const Trace& trace);

    const FieldAddress& address() const { return m_seen.address(); }
    int count() const { return m_ends.empty() ? 0 : m_ends.back(); }
    /// Valid until the next `follow`.
    const Item& operator[](int index) const;
    /// How many the match has had at that tick count.
    int countUpTo(int tickCount) const;
    /// Of all the trace's changes, listed or not.
    std::set<std::string> authors() const;

private:
    struct Page {
        std::vector<Item> items;
        std::set<std::string> authors;
    };

    Page summarize(const Trace& trace, int start) const;

    std::string m_author;
    Trace m_seen{{}};
    std::vector<Page> m_pages;
    /// How many items each page and those before it have.
    std::vector<int> m_ends;
};

} // namespace tidepool
