#include "core/schedule/wording.h"

#include <fmt/core.h>

namespace tidepool {
namespace {

/// A name as code in `scope` would write it.
std::string shortName(const std::string& name, const std::string& scope)
{
    const std::string prefix = scope + '.';
    return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

/// Reasons of one kind make one clause.
std::string describeAlike(std::span<const Reason> reasons, const SystemDescription& earlier,
                          const SystemDescription& later)
{
    std::vector<std::string> names;
    for (const Reason& reason : reasons) {
        if (reason.later.access)
            names.push_back(shortName(reason.later.access->resource.phrase(), later.scope));
    }
    const std::string data = listInProse(names);

    using enum Reason::Kind;
    switch (reasons.front().kind) {
    case BothSpawn: return "both spawn, and entities get their IDs in order";
    case Tasks: return "tasks start in order, and spawn and change text as they start";
    case BothWrite: return fmt::format("both write {}", data);
    case ReadThenWrite: return fmt::format("it reads {}, which this writes", data);
    case WriteThenRead: return fmt::format("it writes {}, which this reads", data);
    case After: return fmt::format("this has [After({})]", shortName(earlier.name, later.scope));
    case Before: return fmt::format("it has [Before({})]", shortName(later.name, later.scope));
    case Phases: break;
    }
    return fmt::format("the stage order requires this to run after {}", shortName(earlier.name, later.scope));
}

} // namespace

std::string describeWait(const Plan& plan, SystemId earlier, SystemId later)
{
    const std::vector<Reason> reasons = plan.reasons(earlier, later);
    std::string text;
    for (auto first = reasons.begin(); first != reasons.end();) {
        // A requested order is news only when nothing else demands it.
        if (first->isRequested() && !text.empty())
            break;
        const auto last =
            std::find_if(first, reasons.end(), [&](const Reason& next) { return next.kind != first->kind; });
        text += text.empty() ? "" : "; ";
        text += describeAlike({first, last}, plan[earlier], plan[later]);
        first = last;
    }
    return text;
}

std::string describe(const Reason& reason, const SystemDescription& earlier, const SystemDescription& later)
{
    return describeAlike({&reason, 1}, earlier, later);
}

std::string describe(const SplitObstacle& obstacle)
{
    using enum SplitObstacle::Kind;
    switch (obstacle.kind) {
    case WritesSingleton: return fmt::format("it changes the singleton {}", obstacle.subject);
    case WritesThroughWorld: return fmt::format("it sets any entity's {}", obstacle.subject);
    case ReadsOwnWrites:
        return fmt::format("it reads any entity's {}, which it also writes", obstacle.subject);
    case StartsTasks: break;
    }
    return "it starts tasks";
}

std::string countInProse(std::size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listInProse(std::span<const std::string> names)
{
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0)
            text += i + 1 == names.size() ? " and " : ", ";
        text += names[i];
    }
    return text;
}

} // namespace tidepool
