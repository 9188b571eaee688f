#pragma once

#include "core/ecs/storage/native_objects.h"
#include "core/ecs/typed/component_type.h"
#include "core/ecs/world.h"

namespace tidepool::ecs::detail {

/// A core world that is addressed by C++ types. Every change applies at once, and a stale handle is ignored.
///
/// A change runs destructors, which may ask about the world but must not change it through this class.
class NativeWorld {
public:
    tidepool::World& core() { return m_core; }
    const tidepool::World& core() const { return m_core; }

    /// Registers it on first use.
    ComponentId use(const ComponentType& type);
    /// Nothing if no entity here has ever had it.
    std::optional<ComponentId> idOf(const ComponentType& type) const
    {
        return type.index < m_ids.size() ? m_ids[type.index] : std::nullopt;
    }
    /// By ComponentId.
    std::span<const ComponentType* const> types() const { return m_types; }
    /// The relationships with a reverse index.
    std::span<const ComponentType* const> indexedTypes() const { return m_indexedTypes; }

    /// The object, or null. The target is null for a component.
    void* find(Entity entity, const ComponentType& type, Entity target) const;
    /// Null if the type was never used.
    const EdgeTable* edgesOf(const ComponentType& type) const;
    /// Whether some of its values may be destroyed already, in a change that is under way.
    bool isChanging(Entity entity) const;
    bool isChanging() const { return !m_changing.empty(); }

    void spawn(Entity reserved, std::span<const Given> components);
    void destroy(Entity entity);
    Linking add(Entity entity, Entity target, Given value);
    /// Replaces an object of the entity where it is, which may be outside the world. No row moves.
    void replace(Entity entity, void* object, Given value);
    /// No target stands for all.
    void remove(Entity entity, const ComponentType& type, std::optional<Entity> target);
    std::size_t compact();

private:
    class Changing;

    tidepool::World m_core;
    /// By ComponentType::index.
    std::vector<std::optional<ComponentId>> m_ids;
    std::vector<const ComponentType*> m_types;
    std::vector<const ComponentType*> m_indexedTypes;
    std::vector<Entity> m_changing;
    // For the change that is under way.
    std::vector<ComponentId> m_components;
    NativeObjects m_packed;
};

/// Where a store keeps the object of one row.
void* objectIn(const ComponentStore& store, const ComponentType& type, std::uint32_t row);

} // namespace tidepool::ecs::detail
