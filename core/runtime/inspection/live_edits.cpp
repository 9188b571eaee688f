#include "core/runtime/inspection/live_edits.h"

#include "core/ecs/values/list.h"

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
    EditApplier(LocalWorld& local, Match* match, Scheduler& scheduler)
        : m_program(local.world().program()), m_local(local), m_match(match), m_scheduler(scheduler)
    {}

    bool operator()(const edit::SetField& edit) const
    {
        RunningWorld* world = worldOf(edit.entity);
        Value value = world && exists(edit.component)
                          ? world->storage().get(edit.entity.entity, edit.component)
                          : Value();
        if (!value.type() || !assignAtPath(*value.type(), value.bytes(), edit.path, edit.value))
            return false;
        // Leaf by leaf, since setting the whole would leave `local` fields out.
        const std::vector<Leaf>& leaves = value.type()->leaves;
        for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf)
            world->storage().setLeaf(edit.entity.entity, edit.component, leaf,
                                     value.bytes() + leaves[leaf].offset);
        return true;
    }

    bool operator()(const edit::SetSingletonField& edit) const
    {
        if (static_cast<std::size_t>(edit.singleton) >= m_program.singletons.size())
            return false;
        const Program::Singleton& singleton = m_program[edit.singleton];
        RunningWorld* world = m_local.worlds()[singleton.world];
        return world && !isBuiltIn(m_program, *singleton.type) &&
               assignAtPath(*singleton.type, world->singletonBytes(edit.singleton), edit.path, edit.value);
    }

    bool operator()(const edit::AddComponent& edit) const
    {
        RunningWorld* world = worldOf(edit.entity);
        if (!world || !canComeAndGo(edit.component, *world) ||
            world->storage().has(edit.entity.entity, edit.component))
            return false;
        world->add(edit.entity.entity, edit.component,
                   Value::defaultOf(*m_program[edit.component].type).bytes());
        replanFor(edit.entity);
        return true;
    }

    bool operator()(const edit::RemoveComponent& edit) const
    {
        RunningWorld* world = worldOf(edit.entity);
        if (!world || !canComeAndGo(edit.component, *world) ||
            !world->storage().has(edit.entity.entity, edit.component))
            return false;
        world->storage().remove(edit.entity.entity, edit.component);
        replanFor(edit.entity);
        return true;
    }

    bool operator()(const edit::Destroy& edit) const
    {
        RunningWorld* world = worldOf(edit.entity);
        if (!world)
            return false;
        world->recording().changes.push(change::Destroy{edit.entity.entity});
        (world->kind() == code::WorldKind::Match ? m_match->drain() : m_local.drain()).finish();
        return true;
    }

private:
    /// Null unless the entity is alive.
    RunningWorld* worldOf(EntityRef ref) const
    {
        RunningWorld* world = m_local.worlds()[ref.world];
        return world && world->storage().isAlive(ref.entity) ? world : nullptr;
    }

    bool exists(ComponentId component) const
    {
        return static_cast<std::size_t>(component) < m_program.components.size();
    }

    bool canComeAndGo(ComponentId component, const RunningWorld& world) const
    {
        return exists(component) && !m_program[component].isScene &&
               (world.kind() == code::WorldKind::Local || !m_program[component].isLocal);
    }

    void replanFor(EntityRef ref) const
    {
        if (ref.world == code::WorldKind::Match)
            m_scheduler.allowFor(m_match->world().storage().componentsOf(ref.entity));
    }

    const Program& m_program;
    LocalWorld& m_local;
    Match* m_match;
    Scheduler& m_scheduler;
};

} // namespace

bool applyEdit(const LiveEdit& edit, LocalWorld& local, Match* match, Scheduler& scheduler)
{
    const bool isApplied = std::visit(EditApplier(local, match, scheduler), edit);
    // What the edit added is not to be blended from nothing.
    if (match)
        match->world().storage().endTick();
    return isApplied;
}

} // namespace tidepool
