#include "core/lang/analysis/passes.h"

namespace tidepool::analysis {
namespace {

Effects effectsKnownSoFar(const BodyFacts& body)
{
    Effects effects;
    for (const BodyFacts::Action& action : body.actions) {
        if (action.callee)
            effects.add(action.callee->effects);
        else
            effects.add(action.effect);
    }
    return effects;
}

} // namespace

void inferEffects(Program& program, const ProgramFacts& facts)
{
    std::unordered_map<const code::Function*, std::vector<code::Function*>> callers;
    std::vector<const code::Function*> changed;
    for (code::Function& function : program.functions) {
        function.effects = function.declaredEffects;
        function.effects.add(effectsKnownSoFar(facts.of(function.body)));
        changed.push_back(&function);
        for (const BodyFacts::Action& action : facts.of(function.body).actions) {
            if (action.callee)
                callers[action.callee].push_back(&function);
        }
    }

    // Effects only grow, so handing them up to callers ends, recursion or not.
    while (!changed.empty()) {
        const code::Function* callee = changed.back();
        changed.pop_back();
        for (code::Function* caller : callers[callee]) {
            const Effects before = caller->effects;
            caller->effects.add(callee->effects);
            if (caller->effects != before)
                changed.push_back(caller);
        }
    }

    for (code::Routine& routine : program.routines)
        routine.effects = effectsKnownSoFar(facts.of(routine.body));
}

} // namespace tidepool::analysis
