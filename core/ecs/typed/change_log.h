#pragma once

#include "core/ecs/storage/native_objects.h"
#include "core/ecs/typed/component_type.h"

namespace tidepool::ecs::detail {

/// Changes that wait, with the C++ objects that they bring. A ChangeQueue cannot hold those, since it copies
/// values bit by bit.
class ChangeLog {
public:
    enum class Kind : std::uint8_t { Create, Destroy, Add, Remove, RemoveAll };

    struct Entry {
        Kind kind = Kind::Create;
        Entity entity;
        Entity target;
        /// The object is null unless it is added.
        Given value;
        /// What a new entity starts with.
        std::span<const Given> components;
    };

    /// Each gives the log's own objects, which stay where they are.
    std::span<const Given> create(Entity entity, std::span<const Given> components);
    void* add(Entity entity, Entity target, Given value);
    void destroy(Entity entity) { m_entries.push_back({Kind::Destroy, entity}); }
    /// No target stands for all.
    void remove(Entity entity, const ComponentType& type, std::optional<Entity> target);

    std::span<const Entry> entries() const { return m_entries; }
    bool isEmpty() const { return m_entries.empty(); }

    /// For an entity that the next entry creates. Its slot is that entry's index.
    Entity nextTemporary();
    /// Whether the handle is one of those, and not another log's.
    bool gave(Entity entity) const { return entity.isTemporary() && entity.generation() == m_generation; }

private:
    Given keep(Given value);

    std::vector<Entry> m_entries;
    NativeObjects m_objects;
    /// Of its temporary handles; 0 before the first.
    std::uint32_t m_generation = 0;
};

} // namespace tidepool::ecs::detail
