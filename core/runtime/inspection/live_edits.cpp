#include "core/runtime/inspection/live_edits.h"

#include "core/base/overloaded.h"
#include "core/ecs/values/list.h"
#include "core/runtime/execution/drain.h"
#include "core/runtime/inspection/edges.h"
#include "core/runtime/inspection/pedigrees.h"
#include "core/runtime/match/scheduler.h"
#include "core/runtime/world/hierarchy.h"

#include <algorithm>

namespace tidepool {

bool assignAtPath(const Type& type, std::byte* target, std::span<const std::size_t> path, const Value& value)
{
    if (path.empty()) {
        if (value.type() != &type)
            return false;
        assignValue(type, target, value.bytes());
        return true;
    }
    const std::size_t step = path.front();
    const std::span<const std::size_t> rest = path.subspan(1);
    if (type.kind == TypeKind::Array)
        return step < type.length &&
               assignAtPath(*type.element, target + step * type.element->size, rest, value);
    if (type.kind == TypeKind::List) {
        ListWriter list(type, target);
        return step < static_cast<std::size_t>(list.count()) &&
               assignAtPath(*type.element, list.element(static_cast<int>(step)), rest, value);
    }
    return step < type.fields.size() &&
           assignAtPath(*type.fields[step].type, target + type.fields[step].offset, rest, value);
}

namespace {

class EditApplier {
public:
    EditApplier(RunningWorld& world, Drain& drain, Scheduler* scheduler)
        : m_program(world.program()),
          m_world(world),
          m_storage(world.storage()),
          m_drain(drain),
          m_scheduler(scheduler)
    {}

    EditResult operator()(const edit::SetField& edit) const
    {
        if (isRelationship(edit.component) || !edit.target.isNull())
            return {setPayload(edit)};
        Value value = exists(edit.component) ? m_storage.get(edit.entity.entity, edit.component) : Value();
        if (!value.type() || !assignAtPath(*value.type(), value.bytes(), edit.path, edit.value))
            return {};
        // Leaf by leaf, since setting the whole would leave `local` fields out.
        const std::vector<Leaf>& leaves = value.type()->leaves;
        for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf)
            m_storage.setLeaf(edit.entity.entity, edit.component, leaf, value.bytes() + leaves[leaf].offset);
        return {true};
    }

    EditResult operator()(const edit::SetSingletonField& edit) const
    {
        if (static_cast<std::size_t>(edit.singleton) >= m_program.singletons.size())
            return {};
        const Type& type = *m_program[edit.singleton].type;
        return {!isBuiltIn(m_program, type) &&
                assignAtPath(type, m_world.singletonBytes(edit.singleton), edit.path, edit.value)};
    }

    EditResult operator()(const edit::AddComponent& edit) const
    {
        const Entity entity = edit.entity.entity;
        if (!m_storage.isAlive(entity) || !canComeAndGo(edit.component) ||
            m_storage.has(entity, edit.component))
            return {};
        const Type& type = *m_program[edit.component].type;
        const Value value = edit.value.type() ? edit.value : Value::defaultOf(type);
        if (value.type() != &type)
            return {};
        m_world.add(entity, edit.component, value.bytes());
        replanFor(entity);
        return {true};
    }

    EditResult operator()(const edit::RemoveComponent& edit) const
    {
        if (!canComeAndGo(edit.component) || !m_storage.has(edit.entity.entity, edit.component))
            return {};
        m_storage.remove(edit.entity.entity, edit.component);
        replanFor(edit.entity.entity);
        return {true};
    }

    EditResult operator()(const edit::Destroy& edit) const
    {
        if (!m_storage.isAlive(edit.entity.entity))
            return {};
        queueWith(SpawnOrigin::Engine).push(change::Destroy{edit.entity.entity});
        m_drain.finish();
        return {true};
    }

    EditResult operator()(const edit::Spawn& edit) const
    {
        if (!canSpawn(edit))
            return {};
        std::vector<ComponentId> components;
        std::vector<const void*> values;
        for (const InspectedComponent& each : edit.components) {
            components.push_back(each.component);
            values.push_back(each.value.bytes());
        }
        replanFor(edit.prefab ? m_program.prefabs.rootComponents(*edit.prefab, components) : components);

        const Entity entity = m_storage.reserve();
        const Entity scene = edit.parent.isNull() ? edit.scene : m_storage.sceneOf(edit.parent);
        ChangeQueue& queue = queueWith(edit.prefab ? originOfPrefab(*edit.prefab) : SpawnOrigin::Engine);
        queue.pushSpawn(entity, scene, m_storage.bundle(components), values.data());
        if (!edit.parent.isNull())
            queue.push(change::SetParent{entity, edit.parent, false});
        m_drain.finish();
        if (!edit.prefab && m_storage.isAlive(entity))
            m_world.setProvenance(entity, provenanceIn(m_program, edit.pedigree));
        return {true, entity};
    }

    EditResult operator()(const edit::SetParent& edit) const
    {
        const bool hasPlace = m_storage.has(edit.entity.entity, m_program.transform);
        return {reparent(m_world, {edit.entity.entity, edit.parent, edit.worldPositionStays && hasPlace})
                    .empty()};
    }

    EditResult operator()(const edit::Link& edit) const
    {
        if (!canLink(edit.relationship) || edit.edge.type() != m_program[edit.relationship].type ||
            !linkAt(m_storage, edit.entity.entity, edit.relationship, edit.edge, edit.place))
            return {};
        // Once more, as the game's own Add would, which seeds a `Random` in the payload.
        m_world.add(edit.entity.entity, edit.relationship, edit.edge.bytes());
        replanFor(edit.entity.entity);
        return {true};
    }

    EditResult operator()(const edit::Unlink& edit) const
    {
        if (!canLink(edit.relationship) ||
            !m_storage.relationships().unlink(edit.entity.entity, edit.relationship, edit.target))
            return {};
        replanFor(edit.entity.entity);
        return {true};
    }

private:
    bool setPayload(const edit::SetField& edit) const
    {
        if (!canLink(edit.component))
            return false;
        const Entity source = edit.entity.entity;
        Value edge = edit.target.isNull()
                         ? m_storage.get(source, edit.component)
                         : m_storage.relationships().get(source, edit.component, edit.target);
        if (!edge.type())
            return false;
        const Entity target = targetOfEdge(edge.bytes());
        if (!assignAtPath(*edge.type(), edge.bytes(), edit.path, edit.value) ||
            targetOfEdge(edge.bytes()) != target)
            return false;
        const Relationships::Cell cell = m_storage.relationships().find(source, edit.component, target);
        cell.store->write(cell.row, edge.bytes());
        return true;
    }

    bool exists(ComponentId component) const
    {
        return static_cast<std::size_t>(component) < m_program.components.size();
    }

    bool isRelationship(ComponentId component) const
    {
        return exists(component) && m_program[component].relationship;
    }

    bool canLink(ComponentId component) const
    {
        return isRelationship(component) && component != m_program.childOf &&
               m_program[component].isLocal == (m_world.kind() == code::WorldKind::Local);
    }

    bool canComeAndGo(ComponentId component) const
    {
        return exists(component) && !m_program[component].isScene && !isRelationship(component) &&
               (m_world.kind() == code::WorldKind::Local || !m_program[component].isLocal);
    }

    bool canSpawn(const edit::Spawn& edit) const
    {
        const auto fits = [&](const InspectedComponent& each) {
            const bool mayBeThere =
                canLink(each.component) ||
                (canComeAndGo(each.component) &&
                 std::ranges::count(edit.components, each.component, &InspectedComponent::component) == 1);
            return mayBeThere && each.value.type() == m_program[each.component].type;
        };
        const Prefabs& prefabs = m_program.prefabs;
        const bool hasPrefab =
            !edit.prefab ||
            (static_cast<std::size_t>(*edit.prefab) < prefabs.all.size() &&
             (m_world.kind() == code::WorldKind::Local || !prefabs[*edit.prefab].isLocalOnly));
        return hasPrefab && std::ranges::all_of(edit.components, fits) &&
               (edit.parent.isNull() || m_storage.isAlive(edit.parent)) &&
               (edit.scene.isNull() || m_world.isScene(edit.scene));
    }

    ChangeQueue& queueWith(SpawnOrigin origin) const
    {
        ChangeQueue& queue = m_world.outbox().changes;
        queue.setStamp({.origin = static_cast<std::uint32_t>(origin), .author = Author::stampOfEdits});
        return queue;
    }

    void replanFor(Entity entity) const
    {
        std::vector<ComponentId> components = m_storage.componentsOf(entity);
        std::ranges::copy(shownRelationshipsOf(m_storage, entity), std::back_inserter(components));
        replanFor(std::move(components));
    }

    void replanFor(std::vector<ComponentId> components) const
    {
        std::ranges::sort(components);
        components.erase(std::ranges::unique(components).begin(), components.end());
        if (m_scheduler)
            m_scheduler->allowFor({&components, 1});
    }

    const Program& m_program;
    RunningWorld& m_world;
    World& m_storage;
    Drain& m_drain;
    Scheduler* m_scheduler;
};

} // namespace

code::WorldKind worldOf(const LiveEdit& edit, const Program& program)
{
    return std::visit(Overloaded{[&](const edit::SetSingletonField& set) {
                                     const bool exists =
                                         static_cast<std::size_t>(set.singleton) < program.singletons.size();
                                     return exists ? program[set.singleton].world : code::WorldKind::Local;
                                 },
                                 [](const edit::Spawn& spawn) { return spawn.world; },
                                 [](const auto& ofEntity) { return ofEntity.entity.world; }},
                      edit);
}

bool runsHandlers(const LiveEdit& edit)
{
    return std::holds_alternative<edit::Spawn>(edit) || std::holds_alternative<edit::Destroy>(edit);
}

EditResult applyEdit(const LiveEdit& edit, RunningWorld& world, Drain& drain, Scheduler* scheduler)
{
    return std::visit(EditApplier(world, drain, scheduler), edit);
}

} // namespace tidepool
