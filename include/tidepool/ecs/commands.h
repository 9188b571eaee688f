#pragma once

#include <tidepool/ecs/detail/store.h>

namespace tidepool::ecs {

/// Changes that are written down now and made later, in order, by World::apply. It touches no world, so each
/// thread can fill one of its own. A change to an entity that has gone by then is skipped.
class Commands {
public:
    Commands() noexcept;
    Commands(Commands&& other) noexcept;
    Commands& operator=(Commands&& other) noexcept;
    ~Commands();

    /// The handle is temporary. It can be the entity or the target of later commands here, and is stale
    /// anywhere else, inside a component too.
    template <Component... Types>
    Entity create(Types... components)
    {
        static_assert(detail::areDistinct<Types...>, "an entity has one component of each type");
        return recordCreate(std::array<detail::Given, sizeof...(Types)>{detail::given(components)...});
    }

    void destroy(Entity entity);

    /// The reference is to the value that waits here.
    template <Component T, class... Arguments>
    T& add(Entity entity, Arguments&&... arguments)
    {
        T value = detail::make<T>(std::forward<Arguments>(arguments)...);
        return *static_cast<T*>(recordAdd(entity, {}, detail::given(value)));
    }

    template <Component T>
    T& add(Entity entity, T value)
    {
        return *static_cast<T*>(recordAdd(entity, {}, detail::given(value)));
    }

    template <Relation R, class... Arguments>
    R& add(Entity source, Entity target, Arguments&&... arguments)
    {
        R payload = detail::make<R>(std::forward<Arguments>(arguments)...);
        return *static_cast<R*>(recordAdd(source, target, detail::given(payload)));
    }

    template <Relation R>
    R& add(Entity source, Entity target, R payload)
    {
        return *static_cast<R*>(recordAdd(source, target, detail::given(payload)));
    }

    /// A component, or every edge of a relationship.
    template <Storable T>
    void remove(Entity entity)
    {
        recordRemove(entity, detail::typeOf<T>(), std::nullopt);
    }

    template <Relation R>
    void remove(Entity source, Entity target)
    {
        recordRemove(source, detail::typeOf<R>(), target);
    }

    bool isEmpty() const;
    void clear();

private:
    friend class World;

    Entity recordCreate(std::span<const detail::Given> components);
    void* recordAdd(Entity entity, Entity target, detail::Given value);
    void recordRemove(Entity entity, const detail::ComponentType& type, std::optional<Entity> target);
    detail::ChangeLog& log();

    /// Null until the first change.
    std::unique_ptr<detail::ChangeLog> m_log;
};

} // namespace tidepool::ecs
