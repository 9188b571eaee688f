#pragma once

#include "core/authoring/text/outline.h"

#include <span>

namespace tidepool::authoring {

/// Whether any splice changes the text inside `span`.
bool touches(const Splices& splices, Span span);

/// An edited text in which each run of untouched `entity` blocks is cut down to one empty block.
/// Parsing it costs as much as the edit, and not as much as the scene.
class Skeleton {
public:
    /// With nothing cut.
    explicit Skeleton(std::string_view text) : m_text(text) {}
    /// `splices` made `text` of what `before` describes. The untouched blocks will be moved out of it.
    Skeleton(std::string_view text, Outline& before, const Splices& splices);

    std::string takeText() { return std::move(m_text); }
    /// Where a part of the skeleton is in the whole text.
    Span inWhole(Span span) const;

    /// If the block at `offset` stands for a run, appends the run's blocks and returns true.
    bool restore(std::size_t offset, std::vector<Block>& blocks);
    /// False if the parser missed a stand-in, as it does when the edit has put one in a comment.
    bool isRestored() const { return m_restored == m_runs.size(); }

private:
    struct Run {
        std::span<Block> blocks;
        /// In the edited text.
        Span span;
        /// Of its stand-in, in the skeleton.
        std::size_t offset = 0;
    };

    void findRuns(Block& parent, const Splices& splices);

    std::string m_text;
    std::vector<Run> m_runs;
    std::size_t m_restored = 0;
};

} // namespace tidepool::authoring
