#include "core/ecs/typed/native_world.h"

#include <algorithm>

namespace tidepool::ecs::detail {

/// Marks an entity for the length of one change.
class NativeWorld::Changing {
public:
    Changing(NativeWorld& world, Entity entity) : m_world(world) { world.m_changing.push_back(entity); }
    Changing(const Changing&) = delete;
    Changing& operator=(const Changing&) = delete;
    ~Changing()
    {
        // One that replaces an object may run inside another, which still needs what it has packed.
        if (m_world.m_changing.size() == 1)
            m_world.m_packed.clear();
        m_world.m_changing.pop_back();
    }

private:
    NativeWorld& m_world;
};

ComponentId NativeWorld::use(const ComponentType& type)
{
    if (const std::optional<ComponentId> known = idOf(type))
        return *known;
    m_ids.resize(std::max(m_ids.size(), type.index + 1));
    m_types.push_back(&type);
    if (type.relationship && type.relationship->hasReverseIndex)
        m_indexedTypes.push_back(&type);
    Relationships& relationships = m_core.relationships();
    return m_ids[type.index].emplace(type.isChildOf ? relationships.declareChildOf(type.edge)
                                     : type.relationship
                                         ? relationships.declare(type.edge, *type.relationship)
                                         : m_core.registerComponent(type.object));
}

void* NativeWorld::find(Entity entity, const ComponentType& type, Entity target) const
{
    const std::optional<ComponentId> id = idOf(type);
    if (!id)
        return nullptr;
    if (type.relationship) {
        const Relationships::Cell cell = m_core.relationships().find(entity, *id, target);
        return cell ? objectIn(*cell.store, type, cell.row) : nullptr;
    }
    const Location location = m_core.locate(entity);
    const ComponentStore* store = location ? location.chunk->find(*id) : nullptr;
    return store ? objectIn(*store, type, location.row) : nullptr;
}

const EdgeTable* NativeWorld::edgesOf(const ComponentType& type) const
{
    const std::optional<ComponentId> id = idOf(type);
    return id ? &m_core.relationships()[*id].edges : nullptr;
}

bool NativeWorld::isChanging(Entity entity) const
{
    return isChanging() && std::ranges::find(m_changing, entity) != m_changing.end();
}

void NativeWorld::spawn(Entity reserved, std::span<const Given> components)
{
    const Changing changing(*this, reserved);
    m_components.clear();
    for (const Given& component : components)
        m_components.push_back(use(*component.type));
    const Bundle& bundle = m_core.bundle(m_components);
    std::byte* packed = m_packed.allocate(bundle.size, alignmentOf(bundle));
    for (std::size_t index = 0; index < components.size(); ++index) {
        const Bundle::Part& part = bundle.parts[index];
        m_packed.move(*part.type, packed + part.offset, components[index].object);
    }
    m_core.spawn(reserved, bundle, packed);
}

void NativeWorld::destroy(Entity entity)
{
    const auto destroyAlone = [this](Entity doomed) {
        const Changing changing(*this, doomed);
        m_core.destroyAlone(doomed);
    };
    std::ranges::for_each(m_core.dependantsOf(entity), destroyAlone);
    destroyAlone(entity);
}

Linking NativeWorld::add(Entity entity, Entity target, Given value)
{
    const Changing changing(*this, entity);
    const ComponentType& type = *value.type;
    const ComponentId id = use(type);
    if (!type.relationship) {
        m_core.add(entity, id, static_cast<const std::byte*>(value.object));
        return Linking::Done;
    }
    std::byte* edge = m_packed.allocate(type.edge.size, type.edge.alignment);
    std::memcpy(edge, &target, sizeof target);
    if (!type.isTag())
        m_packed.move(type.object, edge + type.edge.fields.back().offset, value.object);
    return m_core.relationships().link(entity, id, edge);
}

void NativeWorld::replace(Entity entity, void* object, Given value)
{
    if (value.type->isTag())
        return;
    const Changing changing(*this, entity);
    value.type->operations.destroy(object);
    value.type->operations.moveConstruct(object, value.object);
}

void NativeWorld::remove(Entity entity, const ComponentType& type, std::optional<Entity> target)
{
    const Changing changing(*this, entity);
    if (target)
        m_core.relationships().unlink(entity, use(type), *target);
    else
        m_core.remove(entity, use(type));
}

std::size_t NativeWorld::compact()
{
    const Changing changing(*this, {});
    return m_core.relationships().compact();
}

void* objectIn(const ComponentStore& store, const ComponentType& type, std::uint32_t row)
{
    return type.isTag() ? tagCells() : store.column(type.leaf()).cell(row);
}

} // namespace tidepool::ecs::detail
