#include "core/lang/check/flow/call_rules.h"

#include "core/lang/check/problems/call_problems.h"

#include <utility>

namespace tidepool::checker {
namespace {

using CallsByFunction = std::unordered_map<const Instance*, std::vector<const CallSite*>>;

/// A method that calls one of its own component which uses `this` uses it too.
void checkUsesOfThis(Context& context)
{
    CallsByFunction callsOf;
    for (const CallSite& call : context.calls)
        callsOf[call.callee].push_back(&call);
    std::vector<const Instance*> pending;
    for (const Instance& instance : context.symbols.instances) {
        if (instance.usesThis)
            pending.push_back(&instance);
    }
    while (!pending.empty()) {
        const Instance& method = *pending.back();
        pending.pop_back();
        for (const CallSite* call : callsOf[&method]) {
            if (!call->isOnOwnComponent)
                context.report(problem::thisOnCopy, call->range, method.symbol->declaration->name.text,
                               method.symbol->owner->type->name);
            else if (call->caller && !std::exchange(call->caller->usesThis, true))
                pending.push_back(call->caller);
        }
    }
}

/// A function that takes an Action is written out at each call, which a circle would never end.
void checkActionRecursion(Context& context)
{
    CallsByFunction callsIn;
    for (const CallSite& call : context.calls) {
        if (call.caller && call.caller->action && call.callee->action)
            callsIn[call.caller].push_back(&call);
    }
    std::unordered_map<const Instance*, Progress> progress;
    for (const Instance& start : context.symbols.instances) {
        if (!start.action || progress[&start] != Progress::NotStarted)
            continue;
        progress[&start] = Progress::Underway;
        std::vector<const Instance*> path{&start};
        while (!path.empty()) {
            std::vector<const CallSite*>& unfollowed = callsIn[path.back()];
            if (unfollowed.empty()) {
                progress[path.back()] = Progress::Done;
                path.pop_back();
                continue;
            }
            const CallSite& call = *unfollowed.back();
            unfollowed.pop_back();
            if (progress[call.callee] == Progress::Underway) {
                context.report(problem::actionRecursion, call.range, call.callee->symbol->name);
            } else if (progress[call.callee] == Progress::NotStarted) {
                progress[call.callee] = Progress::Underway;
                path.push_back(call.callee);
            }
        }
    }
}

} // namespace

void checkCallRules(Context& context)
{
    checkUsesOfThis(context);
    checkActionRecursion(context);
}

} // namespace tidepool::checker
