#include "core/ecs/typed/change_log.h"

#include <tidepool/ecs/commands.h>

#include <atomic>

namespace tidepool::ecs {
namespace detail {

std::span<const Given> ChangeLog::create(Entity entity, std::span<const Given> components)
{
    auto* kept = reinterpret_cast<Given*>(m_objects.allocate(components.size_bytes(), alignof(Given)));
    for (std::size_t index = 0; index < components.size(); ++index)
        std::construct_at(kept + index, keep(components[index]));
    m_entries.push_back({.kind = Kind::Create, .entity = entity, .components = {kept, components.size()}});
    return m_entries.back().components;
}

void* ChangeLog::add(Entity entity, Entity target, Given value)
{
    m_entries.push_back({Kind::Add, entity, target, keep(value)});
    return m_entries.back().value.object;
}

void ChangeLog::remove(Entity entity, const ComponentType& type, std::optional<Entity> target)
{
    m_entries.push_back(
        {target ? Kind::Remove : Kind::RemoveAll, entity, target.value_or(Entity{}), {&type}});
}

Entity ChangeLog::nextTemporary()
{
    // An even generation makes a handle temporary. Which one it is decides nothing but whose it is.
    static std::atomic<std::uint32_t> lastGeneration = 0;
    while (m_generation == 0)
        m_generation = lastGeneration += 2;
    return Entity::of(static_cast<std::uint32_t>(m_entries.size()), m_generation);
}

Given ChangeLog::keep(Given value)
{
    if (value.type->isTag())
        return {value.type, tagCells()};
    const Type& type = value.type->object;
    std::byte* object = m_objects.allocate(type.size, type.alignment);
    m_objects.move(type, object, value.object);
    return {value.type, object};
}

} // namespace detail

Commands::Commands() noexcept = default;
Commands::Commands(Commands&& other) noexcept = default;
Commands& Commands::operator=(Commands&& other) noexcept = default;
Commands::~Commands() = default;

void Commands::destroy(Entity entity)
{
    log().destroy(entity);
}

bool Commands::isEmpty() const
{
    return !m_log || m_log->isEmpty();
}

void Commands::clear()
{
    m_log.reset();
}

Entity Commands::recordCreate(std::span<const detail::Given> components)
{
    const Entity entity = log().nextTemporary();
    log().create(entity, components);
    return entity;
}

void* Commands::recordAdd(Entity entity, Entity target, detail::Given value)
{
    return log().add(entity, target, value);
}

void Commands::recordRemove(Entity entity, const detail::ComponentType& type, std::optional<Entity> target)
{
    log().remove(entity, type, target);
}

detail::ChangeLog& Commands::log()
{
    if (!m_log)
        m_log = std::make_unique<detail::ChangeLog>();
    return *m_log;
}

} // namespace tidepool::ecs
