#include "core/lang/program/program.h"

#include <algorithm>

namespace tidepool {
namespace {

template <class Id, class Declaration>
std::optional<Id> findByTypeName(const std::vector<Declaration>& declarations, std::string_view name)
{
    // Backwards, since a game's declaration hides the prelude's.
    for (std::size_t index = declarations.size(); index-- > 0;) {
        if (declarations[index].type->name == name)
            return static_cast<Id>(index);
    }
    return std::nullopt;
}

} // namespace

bool Program::startsLocally(SceneId scene) const
{
    const auto* component = std::get_if<ComponentId>(&scene);
    return component && (*this)[*component].isLocal;
}

const code::RoutineParameter& Program::queryOf(const code::Variable& variable) const
{
    for (const code::Routine& routine : routines) {
        const auto found =
            std::ranges::find(routine.parameters, &variable, &code::RoutineParameter::variable);
        if (found != routine.parameters.end())
            return *found;
    }
    return *std::ranges::find(functionQueries, &variable, &code::RoutineParameter::variable);
}

bool Program::isFunctionQuery(const code::Variable& variable) const
{
    return std::ranges::count(functionQueries, &variable, &code::RoutineParameter::variable) > 0;
}

std::optional<ComponentId> Program::findComponent(std::string_view name) const
{
    return findByTypeName<ComponentId>(components, name);
}

std::optional<SingletonId> Program::findSingleton(std::string_view name) const
{
    return findByTypeName<SingletonId>(singletons, name);
}

std::optional<EventId> Program::findEvent(std::string_view name) const
{
    return findByTypeName<EventId>(events, name);
}

} // namespace tidepool
