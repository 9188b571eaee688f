#pragma once

#include "core/ecs/typed/native_world.h"

#include <map>

namespace tidepool::ecs::detail {

/// Answers for a world as if the changes that wait had been made. With none, it is the world itself.
/// It is told only of changes that can be made, and owns no object.
class PendingView {
public:
    explicit PendingView(const NativeWorld& world) : m_world(world) {}

    bool isAlive(Entity entity) const
    {
        return hasChanged(entity) ? m_fates[entity.slot()].isAlive : m_world.core().isAlive(entity);
    }
    std::size_t entityCount() const { return m_world.core().entityCount() + m_created - m_destroyed; }
    /// Whether the row of some entity, or of this one, does not tell all about it.
    bool differs() const { return !m_changed.empty() || m_world.isChanging(); }
    bool differs(Entity entity) const { return hasChanged(entity) || m_world.isChanging(entity); }

    void* find(Entity entity, const ComponentType& type, Entity target) const;
    /// The component, or any edge.
    bool has(Entity entity, const ComponentType& type) const;
    Entity firstTarget(Entity source, const ComponentType& type) const;
    std::vector<Entity> targetsOf(Entity source, const ComponentType& type) const;
    std::vector<Entity> sourcesOf(Entity target, const ComponentType& type) const;
    std::vector<Reached> traverse(Entity root, const ComponentType& type) const;
    bool wouldFormCycle(Entity source, const ComponentType& type, Entity target) const;

    void noteCreate(Entity entity);
    void noteDestroy(Entity entity);
    /// For what `find` does not give yet.
    void noteAdd(Entity entity, Entity target, Given value);
    /// No target stands for all.
    void noteRemove(Entity entity, const ComponentType& type, std::optional<Entity> target);
    void clear();

private:
    /// An entity and the index of a type.
    using Holder = std::pair<Entity, std::size_t>;

    struct Fate {
        Entity entity;
        bool isAlive = false;
    };
    struct Added {
        /// Null if it was removed.
        void* object = nullptr;
        std::size_t order = 0;
    };
    /// What has become of one entity's component, or of its edges in one relationship.
    struct Values {
        bool hidesStored = false;
        std::map<Entity, Added> byTarget;
    };

    bool hasChanged(Entity entity) const
    {
        return !m_changed.empty() && m_fates[entity.slot()].entity == entity;
    }
    Fate& fateOf(Entity entity);
    /// Null if nothing has.
    const Values* valuesOf(Entity entity, const ComponentType& type) const;
    const Added* addedTo(Entity entity, const ComponentType& type, Entity target) const;
    bool keepsStored(Entity entity, const ComponentType& type, Entity target) const;

    const NativeWorld& m_world;
    SlotMap<Fate> m_fates;
    std::vector<Entity> m_changed;
    std::map<Holder, Values> m_values;
    /// For each target, the source and the order of each edge that was added, though it may have gone since.
    std::map<Holder, std::vector<std::pair<Entity, std::size_t>>> m_incoming;
    std::size_t m_addCount = 0;
    std::size_t m_created = 0;
    std::size_t m_destroyed = 0;
};

} // namespace tidepool::ecs::detail
