#include "core/authoring/text/splice.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace tidepool::authoring {

Splices Splices::between(std::string_view before, std::string_view after)
{
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    const std::size_t room = std::min(before.size(), after.size()) - head;
    std::size_t tail = 0;
    while (tail < room && before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;

    Splices splices;
    splices.replace(before, {head, before.size() - tail},
                    std::string(Span{head, after.size() - tail}.in(after)));
    return splices;
}

void Splices::replace(std::string_view text, Span span, std::string inserted)
{
    const std::string_view removed = span.begin == span.end ? std::string_view() : span.in(text);
    if (removed == inserted)
        return;
    m_all.push_back({span.begin, std::string(removed), std::move(inserted)});
    m_isSorted = false;
}

const std::vector<Splice>& Splices::all() const
{
    if (!std::exchange(m_isSorted, true))
        std::ranges::stable_sort(m_all, {},
                                 [](const Splice& splice) { return std::pair(splice.at, splice.end()); });
    return m_all;
}

std::string Splices::appliedTo(std::string_view text, Span part) const
{
    std::size_t size = part.end - part.begin;
    for (const Splice& splice : all())
        size += splice.inserted.size();

    std::string result;
    result.reserve(size);
    std::size_t done = part.begin;
    for (const Splice& splice : all()) {
        assert(done <= splice.at && splice.end() <= part.end);
        assert(text.substr(splice.at).starts_with(splice.removed));
        result.append(Span{done, splice.at}.in(text)).append(splice.inserted);
        done = splice.end();
    }
    return result.append(Span{done, part.end}.in(text));
}

Splices Splices::inverse() const
{
    Splices back;
    std::size_t gained = 0;
    std::size_t lost = 0;
    for (const Splice& splice : all()) {
        back.m_all.push_back({splice.at + gained - lost, splice.inserted, splice.removed});
        gained += splice.inserted.size();
        lost += splice.removed.size();
    }
    return back;
}

} // namespace tidepool::authoring
