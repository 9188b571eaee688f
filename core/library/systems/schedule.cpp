#include "core/library/systems/planning.h"
#include "core/library/systems/system_tick.h"
#include "core/schedule/plan_json.h"
#include "core/schedule/report.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace tidepool::ecs {

struct Schedule::Parts {
    explicit Parts(unsigned threads) : executor(planned.plan, {.threads = threads}) {}

    const detail::PlannedSystems& upToDate()
    {
        list.requireIdle();
        if (planned.changeCount != list.changeCount) {
            planned = detail::planSystems(list);
            executor.setPlan(planned.plan);
        }
        return planned;
    }

    detail::SystemList list;
    detail::PlannedSystems planned = detail::planSystems(list);
    Executor executor;
};

Schedule::Schedule(unsigned threads) : m_parts(std::make_unique<Parts>(threads)) {}
Schedule::Schedule(Schedule&& other) noexcept = default;
Schedule& Schedule::operator=(Schedule&& other) noexcept = default;
Schedule::~Schedule() = default;

Schedule::Parts& Schedule::parts() const
{
    if (!m_parts)
        throw Error(Problem::Unavailable, "this schedule was moved from");
    return *m_parts;
}

System Schedule::addSystem(std::string name, std::unique_ptr<detail::SystemFunction> function,
                           std::source_location place)
{
    detail::SystemList& list = parts().list;
    list.beginChange();
    list.requireFree(name);
    detail::Signature signature = function->signature();
    list.entries.push_back({&list, std::move(name), place, std::move(function), std::move(signature)});
    list.names.emplace(list.entries.back().name, list.entries.size() - 1);
    return System(list.entries.back());
}

void Schedule::addPhases(const std::vector<std::string>& names)
{
    detail::SystemList& list = parts().list;
    list.beginChange();
    for (const std::string& name : names) {
        list.requireFree(name);
        if (std::ranges::count(names, name) > 1)
            throw Error(Problem::BadSchedule, fmt::format("the phase '{}' is listed twice", name));
    }
    Phase phase{.group = list.phaseGroups++};
    for (const std::string& name : names) {
        list.names.emplace(name, phase);
        ++phase.index;
    }
}

void Schedule::tick(World& world)
{
    Parts& own = parts();
    detail::SystemTick work(world, own.upToDate().entries);
    own.list.isRunning = true;
    try {
        work.runOn(own.executor);
    } catch (...) {
        own.list.isRunning = false;
        throw;
    }
    own.list.isRunning = false;
}

std::string Schedule::report(std::string_view title) const
{
    const detail::PlannedSystems& planned = parts().upToDate();
    return reportSystems(*planned.plan, title, planned.places.sources());
}

std::string Schedule::reportJson() const
{
    const detail::PlannedSystems& planned = parts().upToDate();
    return toJson(*planned.plan, planned.places.sources())
        .dump(2, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace tidepool::ecs
