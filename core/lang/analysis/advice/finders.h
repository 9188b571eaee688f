#pragma once

#include "core/lang/analysis/advice.h"
#include "core/lang/analysis/facts.h"

/// Each kind of advice has a finder, which says what to change. `adviseOn` works out the gain.
namespace tidepool::analysis {

struct AdviceSubject {
    const Program& program;
    const ProgramFacts& facts;
    const Plan& plan;
    const SystemCosts& costs;

    const code::Routine& routineOf(SystemId system) const { return *program.systems[indexOf(system)]; }
    /// Packages and the prelude are not the user's to change.
    bool isOwn(SourceRange range) const
    {
        return range.isSomewhere() && (*program.sources)[range.file].origin() == SourceOrigin::Game;
    }
};

struct Finding {
    Advice advice;
    /// The share of its work that a system would still do, where that is less than all.
    std::map<SystemId, double> workKept;
};

/// UnwrittenMut and UnusedComponent.
void findWastefulParameters(const AdviceSubject& subject, std::vector<Finding>& findings);
void findSeparateFields(const AdviceSubject& subject, std::vector<Finding>& findings);
void findRedundantOrder(const AdviceSubject& subject, std::vector<Finding>& findings);
void findSingleThreaded(const AdviceSubject& subject, std::vector<Finding>& findings);
void findCostlySparseTags(const AdviceSubject& subject, std::vector<Finding>& findings);

} // namespace tidepool::analysis
