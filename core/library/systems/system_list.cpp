#include "core/library/systems/system_list.h"

#include <fmt/core.h>

namespace tidepool::ecs {
namespace detail {

void SystemList::requireIdle() const
{
    if (isRunning)
        throw Error(Problem::Unavailable, "a schedule cannot be used while it runs a tick");
}

void SystemList::beginChange()
{
    requireIdle();
    ++changeCount;
}

void SystemList::requireFree(std::string_view name) const
{
    const auto found = names.find(name);
    if (found == names.end())
        return;
    const auto* system = std::get_if<std::size_t>(&found->second);
    throw Error(Problem::BadSchedule, system ? fmt::format("there is a system '{}' already, from {}", name,
                                                           describePlace(entries[*system].place))
                                             : fmt::format("there is a phase '{}' already", name));
}

std::string describePlace(std::source_location place)
{
    return fmt::format("{}:{}", place.file_name(), place.line());
}

} // namespace detail

System System::before(std::string other, std::source_location place) const
{
    m_entry->list->beginChange();
    m_entry->rules.push_back({OrderRule::Side::Before, std::move(other), place});
    return *this;
}

System System::after(std::string other, std::source_location place) const
{
    m_entry->list->beginChange();
    m_entry->rules.push_back({OrderRule::Side::After, std::move(other), place});
    return *this;
}

System System::inPhase(std::string phase, int offset, std::source_location place) const
{
    m_entry->list->beginChange();
    m_entry->membership = {std::move(phase), offset, place};
    return *this;
}

System System::narrow(const detail::Condition& condition) const
{
    m_entry->list->beginChange();
    if (!m_entry->signature.isPerEntity) {
        throw Error(Problem::BadSchedule,
                    fmt::format("'{}' runs once a tick, so it cannot filter entities: let it take an Entity",
                                m_entry->name));
    }
    m_entry->signature.conditions.push_back(condition);
    return *this;
}

} // namespace tidepool::ecs
