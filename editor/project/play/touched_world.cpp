#include "editor/project/play/touched_world.h"

#include "core/ecs/values/carrying.h"
#include "core/ecs/values/handle_replacing.h"
#include "core/ecs/values/handles.h"
#include "core/runtime/inspection/live_edits.h"
#include "core/runtime/inspection/survey.h"
#include "editor/project/captions.h"

#include <algorithm>

namespace tidepool {
namespace {

std::optional<authoring::EntityPath> pathInSceneFile(const RunningWorld& world, Entity entity)
{
    const Entity scene = world.storage().sceneOf(entity);
    const std::optional<AuthoredEntity>& authored = world.provenanceOf(entity).authored;
    if (!authored || scene.isNull())
        return std::nullopt;
    const std::optional<AuthoredEntity>& ofScene = world.provenanceOf(scene).authored;
    if (!ofScene || ofScene->prefab != authored->prefab)
        return std::nullopt;
    const Prefabs& prefabs = world.program().prefabs;
    return authoring::EntityPath{prefabs[authored->prefab].name,
                                 prefabs.pathTo(authored->prefab, authored->entity)};
}

/// Notes, by what a payload refers to, the source of its edge.
void addPayloadHolders(const RunningWorld& world, std::multimap<EntityRef, EntityRef>& holders)
{
    const World& storage = world.storage();
    for (const Relationship& relationship : storage.relationships().all()) {
        if (relationship.edges.size() == 0)
            continue;
        const Type& type = *relationship.component->type;
        const std::span fields = std::span(type.fields).subspan(1);
        if (std::ranges::none_of(fields, [](const Field& field) { return canHoldEntities(*field.type); }))
            continue;
        for (std::uint32_t slot = 0; slot < storage.entities().slotCount(); ++slot) {
            const Entity source = storage.entities().inSlot(slot);
            for (const Entity target :
                 storage.relationships().targetsOf(source, relationship.component->id)) {
                const Value edge = storage.relationships().get(source, relationship.component->id, target);
                for (const Field& field : fields)
                    visitEntities({field.type, edge.bytes() + field.offset}, [&](Entity held) {
                        holders.emplace(EntityRef{worldOfHandlesIn(*field.type), held},
                                        EntityRef{world.kind(), source});
                    });
            }
        }
    }
}

} // namespace

TouchedId Roster::add(Touched entity)
{
    const TouchedId id{static_cast<std::uint32_t>(touched.size())};
    if (entity.path)
        byPath[*entity.path] = id;
    touched.push_back(std::move(entity));
    return id;
}

void Roster::addHandle(TouchedId id, Entity handle)
{
    const EntityRef entity{(*this)[id].world, handle};
    if (const auto earlier = byHandle.find(entity); earlier != byHandle.end())
        std::erase((*this)[earlier->second].handles, handle);
    (*this)[id].handles.push_back(handle);
    byHandle[entity] = id;
}

void Roster::forgetHandlesOf(TouchedId id)
{
    for (const Entity handle : std::exchange((*this)[id].handles, {}))
        byHandle.erase({(*this)[id].world, handle});
}

const RunningWorld* TouchedWorld::homeOf(EntityRef entity) const
{
    const RunningWorld* world = m_game.worlds()[entity.world];
    return world && world->storage().isAlive(entity.entity) ? world : nullptr;
}

bool TouchedWorld::isOfSceneFile(EntityRef entity) const
{
    const RunningWorld* world = homeOf(entity);
    return world && pathInSceneFile(*world, entity.entity);
}

std::optional<TouchedId> TouchedWorld::touch(EntityRef entity)
{
    if (const auto known = m_roster.byHandle.find(entity); known != m_roster.byHandle.end())
        return known->second;
    const RunningWorld* world = homeOf(entity);
    if (!world)
        return std::nullopt;

    // A scene that was loaded again has the same entities, and one that is loaded twice has not.
    std::optional<authoring::EntityPath> path = pathInSceneFile(*world, entity.entity);
    const auto namesake = path ? m_roster.byPath.find(*path) : m_roster.byPath.end();
    if (namesake != m_roster.byPath.end() && find(namesake->second).entity.isNull()) {
        m_roster.addHandle(namesake->second, entity.entity);
        return namesake->second;
    }
    if (!m_listed)
        m_listed = m_game.entities();
    const std::optional<Caption> caption =
        captionOf({.program = m_game.sharedProgram(), .entities = m_listed}, entity);
    const TouchedId id = m_roster.add({caption ? caption->name : "Entity", entity.world, std::move(path)});
    m_roster.addHandle(id, entity.entity);
    return id;
}

TouchedId TouchedWorld::touchTarget(EntityRef target)
{
    if (const std::optional<TouchedId> id = touch(target))
        return *id;
    const TouchedId id = m_roster.add({"Entity " + idText(target.entity), target.world});
    m_roster.addHandle(id, target.entity);
    return id;
}

Entity TouchedWorld::findTarget(EntityRef source, ComponentId relationship, TouchedId target) const
{
    const RunningWorld* home = homeOf(source);
    if (!home || !program()[relationship].relationship)
        return {};
    const std::vector<Entity>& handles = m_roster[target].handles;
    const auto linked = std::find_if(handles.rbegin(), handles.rend(), [&](Entity handle) {
        return home->storage().relationships().has(source.entity, relationship, handle);
    });
    return linked == handles.rend() ? Entity() : *linked;
}

EntityRef TouchedWorld::find(std::optional<TouchedId> id) const
{
    if (!id)
        return {};
    const Touched& touched = m_roster[*id];
    const auto alive = std::find_if(touched.handles.rbegin(), touched.handles.rend(), [&](Entity handle) {
        return homeOf({touched.world, handle}) != nullptr;
    });
    return {touched.world, alive == touched.handles.rend() ? Entity() : *alive};
}

HeldValue TouchedWorld::hold(Value value)
{
    HeldValue held{std::move(value)};
    if (!held.value.type() || !canHoldEntities(*held.value.type()))
        return held;
    visitEntities(held.value.view(), [&, world = worldOfHandlesIn(*held.value.type())](Entity handle) {
        if (const std::optional<TouchedId> target = touch({world, handle}))
            held.targets[handle] = *target;
    });
    return held;
}

Value TouchedWorld::release(const HeldValue& held, const Type& type) const
{
    Value value = held.value.type() ? carriedOver(held.value.view(), type) : Value();
    std::map<Entity, Entity> handles;
    for (const auto& [handle, target] : held.targets) {
        if (const Entity alive = find(target).entity; !alive.isNull() || handle.isTemporary())
            handles[handle] = alive;
    }
    if (value.type() && !handles.empty())
        replaceHandles(value, handles);
    return value;
}

std::optional<BoundField> TouchedWorld::bind(const TouchedField& field) const
{
    const Entity entity = find(field.entity).entity;
    if (field.entity && entity.isNull())
        return std::nullopt;
    std::optional<BoundField> bound = BoundField::of({entity, field.owner, field.path}, program());
    if (!bound || !field.target)
        return bound;
    bound->target = findTarget(find(field.entity), std::get<ComponentId>(bound->owner), *field.target);
    return bound->target.isNull() ? std::nullopt : bound;
}

code::WorldKind TouchedWorld::worldOf(const TouchedField& field, const BoundField& bound) const
{
    return field.entity ? m_roster[*field.entity].world : program()[std::get<SingletonId>(bound.owner)].world;
}

Value TouchedWorld::read(const TouchedField& field) const
{
    const std::optional<BoundField> bound = bind(field);
    const RunningWorld* world = bound ? m_game.worlds()[worldOf(field, *bound)] : nullptr;
    return world ? bound->readFrom(*world) : Value();
}

bool TouchedWorld::write(const TouchedField& field, const HeldValue& value)
{
    const std::optional<BoundField> bound = bind(field);
    if (!bound)
        return false;
    if (const auto* component = std::get_if<ComponentId>(&bound->owner))
        return apply(edit::SetField{find(field.entity), *component, bound->path, release(value, *bound->type),
                                    bound->target})
            .isApplied;
    return apply(edit::SetSingletonField{std::get<SingletonId>(bound->owner), bound->path,
                                         release(value, *bound->type)})
        .isApplied;
}

EditResult TouchedWorld::apply(const LiveEdit& edit)
{
    const EditResult result = m_game.apply(edit);
    if (result && tidepool::worldOf(edit, program()) == code::WorldKind::Match)
        m_hasChangedMatch = true;
    return result;
}

std::vector<EntityRef> TouchedWorld::holdersOf(EntityRef entity)
{
    if (!m_holders) {
        m_holders.emplace();
        for (const Survey::Link& link : m_game.survey().links)
            m_holders->emplace(link.to, link.from);
        for (const RunningWorld* world : {m_game.worlds().match, m_game.worlds().local}) {
            if (world)
                addPayloadHolders(*world, *m_holders);
        }
    }
    std::vector<EntityRef> holders;
    for (auto [link, end] = m_holders->equal_range(entity); link != end; ++link)
        holders.push_back(link->second);
    return holders;
}

code::WorldKind worldOfHandlesIn(const Type& type)
{
    const auto isLocal = [](const Type* part) { return part && part->kind == TypeKind::LocalEntity; };
    const auto holdsLocal = [&](const Type* part) {
        return isLocal(part) || isLocal(part->key) ||
               (part->element && std::ranges::any_of(part->element->leaves, isLocal, &Leaf::type));
    };
    return std::ranges::any_of(type.leaves, holdsLocal, &Leaf::type) ? code::WorldKind::Local
                                                                     : code::WorldKind::Match;
}

} // namespace tidepool
