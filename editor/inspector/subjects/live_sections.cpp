#include "editor/inspector/subjects/live_sections.h"

#include "editor/inspector/subjects/shared_edges.h"

#include <algorithm>

namespace tidepool {

SheetSection liveSectionOf(ValueView value)
{
    SheetSection section{{value.type->name}, value.type};
    for (std::size_t index = 0; index < value.type->fields.size(); ++index)
        section.fields.push_back({Shown(value.field(index))});
    return section;
}

std::vector<SheetSection> sharedLiveSections(std::span<const InspectedEntity* const> entities,
                                             const Program& program)
{
    std::vector<SheetSection> sections;
    for (const InspectedComponent& first : entities.front()->components) {
        SheetSection section = liveSectionOf(first.value.view());
        section.isRemovable = !program[first.component].isScene;
        const auto merge = [&](const InspectedEntity* entity) {
            const auto found =
                std::ranges::find(entity->components, first.component, &InspectedComponent::component);
            for (std::size_t index = 0; found != entity->components.end() && index < section.fields.size();
                 ++index)
                section.fields[index].shown.add(found->value.view().field(index));
            return found != entity->components.end();
        };
        if (std::ranges::all_of(entities.subspan(1), merge))
            sections.push_back(std::move(section));
    }
    return sections;
}

EntityRef targetOfLiveEdge(EntityRef source, const Value& edge)
{
    return {source.world, edge.view().field(0).as<Entity>()};
}

std::vector<SheetRelationship> sharedLiveRelationships(std::span<const InspectedEntity* const> entities,
                                                       const Program& program, std::size_t most)
{
    std::vector<EdgeKeys> keys;
    for (const InspectedEntity* entity : entities) {
        keys.emplace_back();
        for (const InspectedComponent& edge : entity->edges)
            keys.back().emplace_back(edge.component, targetOfLiveEdge(entity->ref, edge.value));
    }
    return sharedRelationships(
        program, keys, most, [&](SheetSection& section, std::size_t entity, std::size_t edge) {
            for (std::size_t index = 0; index < section.fields.size(); ++index)
                section.fields[index].shown.add(entities[entity]->edges[edge].value.view().field(index));
        });
}

} // namespace tidepool
