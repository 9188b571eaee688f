#pragma once

#include "core/lang/program/program.h"
#include "core/schedule/revision.h"

#include <chrono>

namespace tidepool {

/// What the systems of a running game were measured to cost in one tick.
struct SystemCosts {
    struct System {
        /// Of all threads together.
        std::chrono::nanoseconds work{};
        /// The rows of its archetypes, and those of them that passed its filters.
        std::size_t rowsScanned = 0;
        std::size_t rowsMatched = 0;
    };

    /// In tick order. Empty if nothing was measured.
    std::vector<System> systems;
    unsigned threads = 1;
};

/// A change to a game's own code that would rid it of waits or of work.
struct Advice {
    enum class Kind : std::uint8_t {
        UnwrittenMut,
        UnusedComponent, ///< A parameter that should be `with`.
        SeparateFields,  ///< Two systems wait over a type of which they touch different fields.
        RedundantOrder,  ///< An `[After]` or a `[Before]` that changes no result.
        OneThread,       ///< Reaching other entities keeps a system from being split.
        SparseTag,       ///< A tag that should be `[Dense]`.
    };

    Kind kind;
    /// The one that it is chiefly about.
    SystemId system;
    /// What to change: the parameter, the attribute's argument, the call or the type's name.
    SourceRange range;
    /// `Drop 'mut' from Steer's Body`
    std::string title;
    /// Why, in a sentence or two.
    std::string explanation;
    /// `revision.appliedTo(plan)` is the plan as it would be.
    Revision revision;

    /// Sorted, implied ones included.
    std::vector<WaitBetween> waitsRemoved;
    int stagesSaved = 0;
    /// An estimate of the time off the critical path. Nothing if no costs were measured.
    std::optional<std::chrono::nanoseconds> saving;

    /// Whether `authoring::followAdvice` can make the change.
    bool hasFix() const { return kind == Kind::UnwrittenMut || kind == Kind::UnusedComponent; }
};

/// The best comes first: by time saved, then by stages, then by waits. `plan` is one of `program`.
std::vector<Advice> adviseOn(const Program& program, const Plan& plan, const SystemCosts& costs = {});

/// `removes 2 waits and 1 stage`, without the time. Empty if it removes neither.
std::string describeGain(const Advice& advice);

} // namespace tidepool
