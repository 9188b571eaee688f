#include "core/runtime/history/trace.h"

#include "core/ecs/values/comparison.h"

#include <algorithm>

namespace tidepool {

const std::shared_ptr<const Trace::Moment>& Trace::find(int tickCount) const
{
    static const std::shared_ptr<const Moment> unknown;
    const Page* page = tickCount >= 0 && tickCount < end() ? m_pages[tickCount / pageSize].get() : nullptr;
    return page ? (*page)[tickCount % pageSize] : unknown;
}

void Trace::set(int tickCount, Moment moment)
{
    // A value that rests costs a pointer a tick.
    std::shared_ptr<const Moment> kept = find(tickCount - 1);
    const bool isAsBefore = kept && kept->changes.empty() && moment.changes.empty() &&
                            kept->program == moment.program && areIdenticalOrNone(kept->value, moment.value);
    if (!isAsBefore)
        kept = std::make_shared<const Moment>(std::move(moment));
    ownPage(tickCount / pageSize)[tickCount % pageSize] = std::move(kept);
}

void Trace::forgetFrom(int tickCount)
{
    if (tickCount >= end())
        return;
    m_pages.resize(tickCount / pageSize + 1);
    std::ranges::fill(std::span(ownPage(tickCount / pageSize)).subspan(tickCount % pageSize), nullptr);
}

void Trace::forgetBefore(int tickCount)
{
    std::fill_n(m_pages.begin(), std::min(tickCount, end()) / pageSize, nullptr);
}

Trace::Page& Trace::ownPage(std::size_t index)
{
    m_pages.resize(std::max(m_pages.size(), index + 1));
    std::shared_ptr<Page>& page = m_pages[index];
    if (page.use_count() != 1)
        page = page ? std::make_shared<Page>(*page) : std::make_shared<Page>();
    // Whatever another thread read through a copy that it has since dropped comes before our writes.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *page;
}

const Trace* Traces::find(const FieldAddress& address) const
{
    const auto found = std::ranges::find(all, address, &Trace::address);
    return found != all.end() ? &*found : nullptr;
}

} // namespace tidepool
