#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace tidepool {

/// A T for every entity slot, at first `T{}`. Memory is taken a page at a time, where it is written to,
/// and references stay valid.
template <class T>
class SlotMap {
public:
    const T& operator[](std::uint32_t slot) const
    {
        static constexpr T untouched{};
        const std::size_t page = slot / pageSize;
        return page < m_pages.size() && m_pages[page] ? (*m_pages[page])[slot % pageSize] : untouched;
    }

    T& edit(std::uint32_t slot)
    {
        const std::size_t page = slot / pageSize;
        if (page >= m_pages.size())
            m_pages.resize(page + 1);
        if (!m_pages[page])
            m_pages[page] = std::make_unique<Page>();
        return (*m_pages[page])[slot % pageSize];
    }

private:
    static constexpr std::uint32_t pageSize = 256;
    using Page = std::array<T, pageSize>;

    std::vector<std::unique_ptr<Page>> m_pages;
};

} // namespace tidepool
