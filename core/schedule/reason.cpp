#include "core/schedule/reason.h"

#include <algorithm>

namespace tidepool {
namespace {

std::optional<Reason::Kind> conflictOf(const Access& earlier, const Access& later, bool shareArchetype)
{
    if (earlier.resource != later.resource || (!earlier.isWrite() && !later.isWrite()))
        return std::nullopt;
    const bool canMeet = shareArchetype || earlier.resource.kind == Resource::Kind::Singleton ||
                         earlier.reachesAnyEntity() || later.reachesAnyEntity();
    if (!canMeet)
        return std::nullopt;
    if (!earlier.isWrite())
        return Reason::Kind::ReadThenWrite;
    return later.isWrite() ? Reason::Kind::BothWrite : Reason::Kind::WriteThenRead;
}

/// Adds one reason for each resource. Where both write it, that says it all.
void addConflicts(const SystemDescription& earlier, const SystemDescription& later, bool shareArchetype,
                  std::vector<Reason>& reasons)
{
    using enum Reason::Kind;
    for (const Reason::Kind kind : {BothWrite, ReadThenWrite, WriteThenRead}) {
        for (const Access& second : later.accesses) {
            const auto first = std::ranges::find_if(earlier.accesses, [&](const Access& access) {
                return conflictOf(access, second, shareArchetype) == kind;
            });
            const auto saysIt = [&](const Reason& reason) {
                return (reason.kind == kind || reason.kind == BothWrite) &&
                       reason.later.access->resource == second.resource;
            };
            if (first != earlier.accesses.end() && std::ranges::none_of(reasons, saysIt))
                reasons.push_back({kind, {&*first, first->range}, {&second, second.range}});
        }
    }
}

std::optional<Reason> findTaskReason(const SystemDescription& earlier, const SystemDescription& later)
{
    const auto& first = earlier.startsTasksAt ? earlier.startsTasksAt : earlier.spawnsAt;
    const auto& second = later.startsTasksAt ? later.startsTasksAt : later.spawnsAt;
    if (first && second && (earlier.startsTasksAt || later.startsTasksAt))
        return Reason{Reason::Kind::Tasks, {nullptr, *first}, {nullptr, *second}};
    return std::nullopt;
}

Reason::Kind kindOf(Precedence::Cause cause)
{
    switch (cause) {
    case Precedence::Cause::After: return Reason::Kind::After;
    case Precedence::Cause::Before: return Reason::Kind::Before;
    case Precedence::Cause::Phases: break;
    }
    return Reason::Kind::Phases;
}

} // namespace

void findReasons(const SystemPair& pair, std::vector<Reason>& reasons)
{
    const SystemDescription& earlier = pair.earlier;
    const SystemDescription& later = pair.later;
    reasons.clear();

    addConflicts(earlier, later, pair.shareArchetype, reasons);
    if (const auto reason = findTaskReason(earlier, later))
        reasons.insert(reasons.begin(), *reason);
    // One that can split gets its ids when it finishes, so it need not wait for its turn to start.
    if (earlier.spawnsAt && later.spawnsAt && !later.canSplit()) {
        reasons.insert(reasons.begin(),
                       {Reason::Kind::BothSpawn, {nullptr, *earlier.spawnsAt}, {nullptr, *later.spawnsAt}});
    }
    for (const Precedence& rule :
         findPrecedences(pair.earlierIndex, earlier.placement, pair.laterIndex, later.placement)) {
        reasons.push_back({kindOf(rule.cause), {nullptr, rule.earlierRange}, {nullptr, rule.laterRange}});
    }
}

} // namespace tidepool
