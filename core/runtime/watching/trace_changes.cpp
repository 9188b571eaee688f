#include "core/runtime/watching/trace_changes.h"

#include "core/runtime/watching/blame.h"

#include <algorithm>

namespace tidepool {

void TraceChanges::follow(const Trace& trace)
{
    m_pages.resize(trace.pageCount());
    m_ends.clear();
    for (std::size_t page = 0; page < m_pages.size(); ++page) {
        if (!trace.sharesPage(m_seen, page))
            m_pages[page] = summarize(trace, static_cast<int>(page) * Trace::pageSize);
        m_ends.push_back(count() + static_cast<int>(m_pages[page].items.size()));
    }
    m_seen = trace;
}

TraceChanges::Page TraceChanges::summarize(const Trace& trace, int start) const
{
    Page page;
    for (int tickCount = start; tickCount < start + Trace::pageSize; ++tickCount) {
        const Trace::Moment* moment = trace.at(tickCount);
        if (!moment)
            continue;
        for (const Trace::Change& change : moment->changes) {
            const std::string& author = *page.authors.insert(describe(change.author)).first;
            if (m_author.empty() || author == m_author)
                page.items.push_back({tickCount, moment, &change});
        }
    }
    return page;
}

const TraceChanges::Item& TraceChanges::operator[](int index) const
{
    const auto end = std::ranges::upper_bound(m_ends, index);
    return *(m_pages[end - m_ends.begin()].items.end() - (*end - index));
}

int TraceChanges::countUpTo(int tickCount) const
{
    if (tickCount < 0 || tickCount >= m_seen.end())
        return tickCount < 0 ? 0 : count();
    const int page = tickCount / Trace::pageSize;
    const std::vector<Item>& items = m_pages[page].items;
    const auto later = std::ranges::upper_bound(items, tickCount, {}, &Item::tickCount);
    return m_ends[page] - static_cast<int>(items.end() - later);
}

std::set<std::string> TraceChanges::authors() const
{
    std::set<std::string> all;
    for (const Page& page : m_pages)
        all.insert(page.authors.begin(), page.authors.end());
    return all;
}

} // namespace tidepool
