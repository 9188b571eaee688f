#include "core/authoring/code/rename_check.h"

#include "core/authoring/code/code_file.h"
#include "core/authoring/refusal.h"

#include <algorithm>
#include <set>

namespace tidepool::authoring {
namespace {

using Position = std::pair<FileId, std::uint32_t>;

Position startOf(SourceRange range)
{
    return {range.file, range.begin};
}

/// Where the start of a range is once the splices are made.
class PositionMap {
public:
    explicit PositionMap(const std::map<FileId, Splices>& splices)
    {
        for (const auto& [file, ofFile] : splices) {
            std::int64_t shift = 0;
            for (const Splice& splice : ofFile.all()) {
                shift += std::ssize(splice.inserted) - std::ssize(splice.removed);
                m_shifts[{file, static_cast<std::uint32_t>(splice.end())}] = shift;
            }
        }
    }

    Position operator()(SourceRange range) const
    {
        const auto next = m_shifts.upper_bound(startOf(range));
        if (next == m_shifts.begin() || std::prev(next)->first.first != range.file)
            return startOf(range);
        return {range.file, static_cast<std::uint32_t>(range.begin + std::prev(next)->second)};
    }

private:
    /// From each splice's end on.
    std::map<Position, std::int64_t> m_shifts;
};

class MeaningCheck {
public:
    MeaningCheck(const IndexedCompilation& before, const IndexedCompilation& after,
                 const std::map<FileId, Splices>& splices)
        : m_before(before), m_after(after), m_moved(splices)
    {
        for (const Diagnostic& diagnostic : before.compilation.diagnostics) {
            if (diagnostic.severity == Severity::Error)
                m_oldErrors.insert(m_moved(diagnostic.range));
        }
    }

    /// A name that means nothing any more may be allowed at first, since an error would explain it better.
    void compare(const RenamedDeclaration& renamed, bool isLossAllowed) const
    {
        const Declaration& old = *renamed.declaration;
        std::set<Position> expected;
        for (const SourceRange place : m_before.index.placesOf(old)) {
            const auto [file, offset] = *expected.insert(m_moved(place)).first;
            const Declaration* meaning = m_after.index.meaningAt(file, offset);
            if (meaning ? startOf(meaning->range) != m_moved(old.range) : !isLossAllowed) {
                throw Refusal("At {}, {} would then mean {}, and not {}.",
                              fileAndLine(*m_before.compilation.sources, place), renamed.to,
                              meaning ? meaning->noun : "something else", old.name);
            }
        }
        const auto [file, offset] = m_moved(old.range);
        const Declaration* now = m_after.index.meaningAt(file, offset);
        for (const SourceRange place : now ? m_after.index.placesOf(*now) : std::vector<SourceRange>()) {
            // A scene may have been waiting for that name.
            if (!expected.contains(startOf(place)) && !m_oldErrors.contains(startOf(place)))
                throw Refusal("That would hide the {} that {} uses.", renamed.to,
                              fileAndLine(*m_after.compilation.sources, place));
        }
    }

    void requireNoNewErrors() const
    {
        for (const Diagnostic& diagnostic : m_after.compilation.diagnostics) {
            if (diagnostic.severity == Severity::Error && !m_oldErrors.contains(startOf(diagnostic.range)))
                throw Refusal("The game would not compile. At {}: {}.",
                              fileAndLine(*m_after.compilation.sources, diagnostic.range),
                              diagnostic.message);
        }
    }

private:
    const IndexedCompilation& m_before;
    const IndexedCompilation& m_after;
    PositionMap m_moved;
    std::set<Position> m_oldErrors;
};

} // namespace

void requireSameMeanings(const IndexedCompilation& before, const IndexedCompilation& after,
                         const std::map<FileId, Splices>& splices,
                         std::span<const RenamedDeclaration> renamed)
{
    const MeaningCheck check(before, after, splices);
    for (const RenamedDeclaration& each : renamed)
        check.compare(each, true);
    check.requireNoNewErrors();
    for (const RenamedDeclaration& each : renamed)
        check.compare(each, false);
}

} // namespace tidepool::authoring
