#include "core/runtime/watching/trace_curves.h"

#include "core/runtime/watching/brief_text.h"

#include <algorithm>
#include <cmath>

namespace tidepool {
namespace {

constexpr float noSample = std::numeric_limits<float>::quiet_NaN();

/// Nothing for a value that no number stands for.
std::optional<float> heightOf(ValueView value)
{
    switch (value.type->kind) {
    case TypeKind::Bool:
    case TypeKind::Byte: return value.as<std::uint8_t>();
    case TypeKind::Int: return static_cast<float>(value.as<std::int32_t>());
    case TypeKind::Long: return static_cast<float>(value.as<std::int64_t>());
    case TypeKind::Float: return value.as<float>();
    case TypeKind::Double: return static_cast<float>(value.as<double>());
    case TypeKind::Enum: return static_cast<float>(numberOfEnum(value));
    case TypeKind::List:
    case TypeKind::Map:
    case TypeKind::Set: return static_cast<float>(itemCountOf(value));
    default: return std::nullopt;
    }
}

struct Heights {
    std::array<float, TraceCurves::mostCurves> all{};
    std::size_t count = 0;
    bool isStepped = true;

    bool add(ValueView value)
    {
        const std::optional<float> height = heightOf(value);
        if (!height || count == all.size())
            return false;
        all[count++] = *height;
        isStepped = isStepped && !value.type->isFloating();
        return true;
    }
};

Heights heightsAt(const Trace::Moment& moment)
{
    const ValueView value = moment.value.view();
    const Heights pulse{{moment.changes.empty() ? 0.0F : 1.0F}, 1};
    Heights heights;
    if (!value.type->isRecord() || value.type->fields.empty())
        return heights.add(value) ? heights : pulse;
    for (std::size_t index = 0; index < value.type->fields.size(); ++index) {
        if (!heights.add(value.field(index)))
            return pulse;
    }
    return heights;
}

} // namespace

void TraceCurves::follow(const Trace& trace)
{
    m_pages.resize(trace.pageCount());
    for (std::size_t page = 0; page < m_pages.size(); ++page) {
        if (!trace.sharesPage(m_seen, page))
            m_pages[page] = summarize(trace, static_cast<int>(page) * Trace::pageSize);
    }
    m_seen = trace;
}

TraceCurves::Page TraceCurves::summarize(const Trace& trace, int start)
{
    Page page;
    for (int offset = 0; offset < Trace::pageSize; ++offset) {
        const Trace::Moment* moment = trace.at(start + offset);
        if (!moment || !moment->value.type())
            continue;
        const Heights heights = heightsAt(*moment);
        m_count = std::max(m_count, static_cast<int>(heights.count));
        m_isStepped = heights.isStepped;
        for (std::size_t curve = 0; curve < heights.count; ++curve) {
            if (curve == page.size())
                page.emplace_back().samples.fill(noSample);
            if (const float height = heights.all[curve]; std::isfinite(height)) {
                page[curve].samples[offset] = height;
                page[curve].blocks[offset / blockSize].include({height, height});
            }
        }
    }
    return page;
}

TraceCurves::Extent TraceCurves::extent(int curve, int from, int to) const
{
    Extent extent;
    to = std::min(to, m_seen.end());
    for (int at = std::max(from, 0); at < to;) {
        const Page& page = m_pages[at / Trace::pageSize];
        const int offset = at % Trace::pageSize;
        if (curve >= std::ssize(page)) {
            at += Trace::pageSize - offset;
        } else if (offset % blockSize == 0 && at + blockSize <= to) {
            extent.include(page[curve].blocks[offset / blockSize]);
            at += blockSize;
        } else {
            if (const float height = page[curve].samples[offset]; !std::isnan(height))
                extent.include({height, height});
            ++at;
        }
    }
    return extent;
}

} // namespace tidepool
