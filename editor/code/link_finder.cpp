#include "editor/code/link_finder.h"

#include "editor/code/text/code_buffer.h"

namespace tidepool {

std::optional<TextRange> LinkFinder::find(const SourceLink& link)
{
    if (!link.isSomewhere())
        return std::nullopt;
    const SourceFile& file = (*link.sources)[link.range.file];
    if (file.name() != m_buffer.name())
        return std::nullopt;
    if (std::exchange(m_file, &file) != &file) {
        m_walker = TextWalker(file.text());
        m_drift.reset();
        if (file.text() != m_buffer.bytes())
            m_drift.emplace(shownText(file.text()), m_buffer.text());
    }
    const TextRange range{m_walker.positionOf(link.range.begin), m_walker.positionOf(link.range.end)};
    if (!m_drift)
        return range;
    const int begin = m_drift->carry(range.begin);
    return TextRange{begin, std::max(begin, m_drift->carry(range.end))};
}

} // namespace tidepool
