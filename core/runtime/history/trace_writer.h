#pragma once

#include "core/runtime/history/trace.h"
#include "core/runtime/match/match.h"

namespace tidepool {

/// Watches a match through one tick or edit, and then writes into traces what became of their values.
/// Looking changes nothing.
class TraceWriter final : private AuthorObserver {
public:
    TraceWriter(Match& match, const std::vector<Trace*>& traces);
    TraceWriter(const TraceWriter&) = delete;
    TraceWriter& operator=(const TraceWriter&) = delete;
    ~TraceWriter() override;

    /// Adds to what each trace has for the match's present tick count.
    void write();

private:
    struct Subject {
        Trace* trace;
        /// Nothing for a place, and for a field that this code lacks.
        std::optional<BoundField> field;
        Value value;
        std::vector<Trace::Change> changes;
    };

    void enter(const Author& author) override;

    Match& m_match;
    std::vector<Subject> m_subjects;
    Author m_author;
    int m_tick;
};

} // namespace tidepool
