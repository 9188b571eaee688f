#include "core/runtime/inspection/survey.h"

#include "core/ecs/values/handles.h"
#include "core/runtime/draw/picking.h"
#include "core/runtime/world/hierarchy.h"
#include "core/runtime/world/running_world.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace tidepool {
namespace {

bool holdsLocalEntities(const Type& type)
{
    const auto holds = [](const Type* part) { return part && part->kind == TypeKind::LocalEntity; };
    return holds(&type) || holds(type.key) ||
           (type.element && std::ranges::any_of(type.element->leaves, holds, &Leaf::type));
}

/// What there is to survey of every entity with one set of components.
struct SurveyedLeaves {
    struct Reference {
        ComponentId component;
        std::size_t leaf;
        const Type* type;
        code::WorldKind world;
    };

    SurveyedLeaves(const Program& program, std::span<const ComponentId> components)
        : place(placeFieldOf(program, components))
    {
        if (place) {
            const Type& type = *program[place->component].type;
            firstCoordinate = type.firstLeafOf(place->field);
            dimensions = static_cast<int>(type.fields[place->field].type->length);
        }
        for (const ComponentId component : components) {
            if (program[component].relationship)
                continue;
            const std::vector<Leaf>& leaves = program[component].type->leaves;
            for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
                if (const Type& type = *leaves[leaf].type; canHoldEntities(type))
                    references.push_back(
                        {component, leaf, &type,
                         holdsLocalEntities(type) ? code::WorldKind::Local : code::WorldKind::Match});
            }
        }
    }

    std::optional<PlaceField> place;
    std::size_t firstCoordinate = 0;
    int dimensions = 0;
    std::vector<Reference> references;
};

Survey::Spot spotOf(const RunningWorld& world, const EntityList::Row& row, const SurveyedLeaves& leaves)
{
    Survey::Spot spot{.entity = {world.kind(), row.entity}, .field = *leaves.place};
    for (int axis = 0; axis < leaves.dimensions; ++axis)
        std::memcpy(&spot.value[axis],
                    world.storage().leaf(row.entity, spot.field.component, leaves.firstCoordinate + axis),
                    sizeof(float));
    spot.isRelative = spot.field.component == world.program().transform && !row.parent.isNull();
    spot.place = Float2(spot.isRelative ? placementOf(world, row.entity).origin : spot.value);
    if (!row.authored || row.authored->entity == 0)
        spot.site = siteOf(world.program(), world.provenanceOf(row.entity).origin);
    return spot;
}

void addLinks(std::vector<Survey::Link>& links, const Worlds& worlds, EntityRef from,
              const SurveyedLeaves& leaves)
{
    for (const SurveyedLeaves::Reference& reference : leaves.references) {
        const RunningWorld* targets = worlds[reference.world];
        const std::byte* bytes =
            worlds[from.world]->storage().leaf(from.entity, reference.component, reference.leaf);
        visitEntities({reference.type, bytes}, [&](Entity target) {
            if (targets && targets->storage().isAlive(target))
                links.push_back({from, {reference.world, target}});
        });
    }
}

void addEdgeLinks(std::vector<Survey::Link>& links, const RunningWorld& world,
                  std::span<const EntityList::Row> rows)
{
    const World& storage = world.storage();
    for (const Relationship& relationship : storage.relationships().all()) {
        const EdgeTable& edges = relationship.edges;
        if (edges.size() == 0 || &edges == &storage.relationships().parents())
            continue;
        for (const EntityList::Row& row : rows) {
            for (auto edge = edges.firstFrom(row.entity); edge != EdgeTable::none;
                 edge = edges.nextFrom(edge)) {
                if (const Entity target = edges.target(edge); storage.isAlive(target))
                    links.push_back(
                        {{world.kind(), row.entity}, {world.kind(), target}, relationship.component->id});
            }
        }
    }
}

/// For each world, by slot.
std::array<std::vector<bool>, 2> slotsDrawnIn(const DrawList& picture)
{
    std::array<std::vector<bool>, 2> drawn;
    visitOwners(picture, [&](EntityRef owner) {
        std::vector<bool>& slots = drawn[static_cast<std::size_t>(owner.world)];
        if (owner.entity.slot() >= slots.size())
            slots.resize(owner.entity.slot() + std::size_t{1});
        slots[owner.entity.slot()] = true;
    });
    return drawn;
}

} // namespace

const Survey::Spot* Survey::find(EntityRef entity) const
{
    const auto found = std::ranges::lower_bound(spots, entity, {}, &Spot::entity);
    return found != spots.end() && found->entity == entity ? &*found : nullptr;
}

Survey surveyWorlds(const Worlds& worlds, const EntityList& entities, const DrawList& picture)
{
    std::vector<SurveyedLeaves> leavesOfSets;
    leavesOfSets.reserve(entities.componentSets.size());
    for (const std::vector<ComponentId>& components : entities.componentSets)
        leavesOfSets.emplace_back(worlds.local->program(), components);
    const std::array<std::vector<bool>, 2> drawn = slotsDrawnIn(picture);

    Survey survey;
    survey.spots.reserve(entities.match.size() + entities.local.size());
    for (const code::WorldKind kind : {code::WorldKind::Match, code::WorldKind::Local}) {
        const std::vector<bool>& drawnSlots = drawn[static_cast<std::size_t>(kind)];
        const std::vector<EntityList::Row>& rows =
            kind == code::WorldKind::Match ? entities.match : entities.local;
        if (worlds[kind])
            addEdgeLinks(survey.links, *worlds[kind], rows);
        for (const EntityList::Row& row : rows) {
            const SurveyedLeaves& leaves = leavesOfSets[row.componentSet];
            addLinks(survey.links, worlds, {kind, row.entity}, leaves);
            if (!leaves.place || row.isScene)
                continue;
            Survey::Spot& spot = survey.spots.emplace_back(spotOf(*worlds[kind], row, leaves));
            spot.isDrawn = row.entity.slot() < drawnSlots.size() && drawnSlots[row.entity.slot()];
        }
    }
    return survey;
}

} // namespace tidepool
