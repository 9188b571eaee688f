#pragma once

#include "core/runtime/input/input_claims.h"
#include "core/runtime/local/blended_match.h"
#include "core/runtime/local/blended_placements.h"

namespace tidepool {

class InputState;

/// The views that can run on one match, or on none. Another match needs another object.
class Views {
public:
    /// They run with `context`, whose worlds and canvas must be set.
    Views(CodeHost& host, Context& context, InputState& input);

    /// Runs them all in order, `progress` of the way from the match's previous tick to its last.
    /// `[EditorOnly]` ones run only in a preview. Returns false on a fault.
    bool run(float progress, bool isPreview);

private:
    struct SingletonCopy {
        SingletonId singleton;
        Value value;
        bool isWritten;
    };

    struct View {
        View(const CodeHost& host, const code::Routine& routine, const Worlds& worlds)
            : bound(host, routine, worlds)
        {}

        BoundRoutine bound;
        ViewId id{};
        /// Of the match's singletons that blend.
        std::deque<SingletonCopy> copies;
    };

    void bindCopies(View& view);
    void blendHierarchy();
    bool run(View& view);
    bool runRows(BoundRoutine& bound);

    CodeHost& m_host;
    Context& m_context;
    InputState& m_input;
    std::unique_ptr<BlendedMatch> m_match;
    /// Null unless some view reads the hierarchy of a match.
    std::unique_ptr<BlendedPlacements> m_placements;
    std::deque<View> m_views;
};

} // namespace tidepool
