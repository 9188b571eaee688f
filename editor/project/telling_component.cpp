#include "editor/project/telling_component.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Whether the same thing is also spawned without `tag`, which then tells how it is and not what it is.
bool isOptional(const Program& program, ComponentId tag)
{
    return std::ranges::any_of(program.spawnSites, [&](const Program::SpawnSite& with) {
        std::vector<ComponentId> rest = with.components;
        return std::erase(rest, tag) > 0 &&
               std::ranges::any_of(program.spawnSites, [&](const Program::SpawnSite& without) {
                   return std::ranges::is_permutation(without.components, rest);
               });
    });
}

} // namespace

ComponentId tellingComponentOf(const Program& program, std::span<const ComponentId> components)
{
    // Sparse components come and go, and an entity's name should not. Of the others, the one in
    // fewest spawns is the most particular: `Plankton`, and not the `Body` that everything has.
    return std::ranges::min(components, {}, [&](ComponentId id) {
        const Program::Component& component = program[id];
        const auto spawns = std::ranges::count_if(program.spawnSites, [id](const Program::SpawnSite& site) {
            return std::ranges::count(site.components, id) > 0;
        });
        const bool isTag = component.type->fields.empty();
        return std::tuple(!component.isScene, program.sources->isInPrelude(component.type->declaredAt),
                          component.isSparse, spawns == 0, isTag && isOptional(program, id), spawns, isTag);
    });
}

} // namespace tidepool
