#include "core/authoring/text/skeleton.h"

#include "core/authoring/text/layout.h"

#include <algorithm>
#include <iterator>

namespace tidepool::authoring {
namespace {

constexpr std::string_view standIn = "entity A { }";

/// Cutting around an `#if` could change which lines count.
bool hasDirective(std::string_view text)
{
    const Layout layout(text);
    for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
        if (layout.startsLine(at))
            return true;
    }
    return false;
}

/// The distance wraps around for a move towards the start.
void shift(Span& span, std::size_t distance)
{
    span = {span.begin + distance, span.end + distance};
}

void shift(Block& block, std::size_t distance)
{
    for (Span* span : {&block.span, &block.nameSpan, &block.baseSpan, &block.braces})
        shift(*span, distance);
    for (Entry& entry : block.entries) {
        shift(entry.nameSpan, distance);
        shift(entry.span, distance);
        if (entry.isEdge()) {
            shift(entry.targetSpan, distance);
            shift(entry.parentheses, distance);
        }
        if (entry.braces)
            shift(*entry.braces, distance);
        for (FieldText& field : entry.fields) {
            shift(field.span, distance);
            shift(field.value, distance);
            for (Span& path : field.paths)
                shift(path, distance);
        }
    }
    for (Block& child : block.children)
        shift(child, distance);
}

} // namespace

bool touches(const Splices& splices, Span span)
{
    const auto first = std::ranges::upper_bound(splices.all(), span.begin, {}, &Splice::end);
    return first != splices.all().end() && first->at < span.end;
}

Skeleton::Skeleton(std::string_view text, Outline& before, const Splices& splices)
{
    if (!hasDirective(text)) {
        for (PrefabText& prefab : before.prefabs)
            findRuns(prefab.root, splices);
    }

    auto splice = splices.all().begin();
    std::size_t distance = 0;
    std::size_t done = 0;
    for (Run& run : m_runs) {
        for (; splice != splices.all().end() && splice->end() <= run.span.begin; ++splice)
            distance += splice->inserted.size() - splice->removed.size();
        shift(run.span, distance);
        m_text += Span{done, run.span.begin}.in(text);
        run.offset = m_text.size();
        m_text += standIn;
        done = run.span.end;
    }
    m_text += text.substr(done);
}

void Skeleton::findRuns(Block& parent, const Splices& splices)
{
    bool isInRun = false;
    auto entry = parent.entries.begin();
    for (Block& child : parent.children) {
        for (; entry != parent.entries.end() && entry->span.begin < child.span.begin; ++entry)
            isInRun = false;

        if (isInRun && !touches(splices, {m_runs.back().span.begin, child.span.end})) {
            Run& run = m_runs.back();
            run = {{run.blocks.data(), run.blocks.size() + 1}, {run.span.begin, child.span.end}};
            continue;
        }
        isInRun = !touches(splices, child.span);
        if (isInRun)
            m_runs.push_back({{&child, 1}, child.span});
        else
            findRuns(child, splices);
    }
}

Span Skeleton::inWhole(Span span) const
{
    const auto moved = [this](std::size_t offset) {
        const auto later = std::ranges::lower_bound(m_runs, offset, {}, &Run::offset);
        if (later == m_runs.begin())
            return offset;
        const Run& run = *std::prev(later);
        return run.span.end + offset - (run.offset + standIn.size());
    };
    return {moved(span.begin), moved(span.end)};
}

bool Skeleton::restore(std::size_t offset, std::vector<Block>& blocks)
{
    if (isRestored() || m_runs[m_restored].offset != offset)
        return false;
    const Run& run = m_runs[m_restored++];
    if (const std::size_t distance = run.span.begin - run.blocks.front().span.begin; distance != 0) {
        for (Block& block : run.blocks)
            shift(block, distance);
    }
    blocks.insert(blocks.end(), std::move_iterator(run.blocks.begin()), std::move_iterator(run.blocks.end()));
    return true;
}

} // namespace tidepool::authoring
