#pragma once

#include <tidepool/ecs/world.h>

// What a system may take besides the parameters of BasicFilter::each, and `Commands&`.

namespace tidepool::ecs {

/// The system runs only for entities that have all of these. It does not read them.
template <Storable... Types>
struct With {};

/// The system runs only for entities that have none of these.
template <Storable... Types>
struct Without {};

/// The component of the one entity that has a `T`, which may be const.
template <class T>
    requires Component<std::remove_const_t<T>>
class Singleton {
public:
    explicit Singleton(T& value) : m_value(&value) {}

    T& operator*() const { return *m_value; }
    T* operator->() const { return m_value; }

private:
    T* m_value;
};

namespace detail {

template <class T, class... Listed>
inline constexpr bool isListed = (std::same_as<T, Listed> || ...);

/// Whether a list of types, of which some are const, gives that access. Writing includes reading.
template <class... Listed, class T, bool optional>
constexpr bool allows(const AccessTo<T, optional>&)
{
    return isListed<T, Listed...> || isListed<std::remove_const_t<T>, Listed...>;
}

template <class... Listed>
constexpr bool allows(const AccessToEntity&)
{
    return true;
}

} // namespace detail

/// A filter whose loops can take only these types.
template <class... Types>
class LookupFilter {
public:
    explicit LookupFilter(Filter filter) : m_filter(std::move(filter)) {}

    template <Storable... Wanted, std::same_as<Entity>... Target>
    [[nodiscard]] LookupFilter with(Target... target) const
    {
        return LookupFilter(m_filter.template with<Wanted...>(target...));
    }

    template <Storable... Unwanted, std::same_as<Entity>... Target>
    [[nodiscard]] LookupFilter without(Target... target) const
    {
        return LookupFilter(m_filter.template without<Unwanted...>(target...));
    }

    template <class Function>
    void each(Function&& function) const
    {
        static_assert(allowsAll(detail::ParametersOf<Function>{}),
                      "list each type in the Lookup, and without const if the loop writes it");
        m_filter.each(function);
    }

    std::size_t count() const { return m_filter.count(); }
    std::vector<Entity> entities() const { return m_filter.entities(); }

private:
    template <class... Parameters>
    static constexpr bool allowsAll(detail::TypeList<Parameters...>)
    {
        return (detail::allows<Types...>(detail::RowParameter<Parameters>{}) && ...);
    }

    Filter m_filter;
};

/// Reaches these components and relationships of any entity: the const ones to read, the others to write too.
/// Each function does what its namesake in World does.
template <class... Types>
class Lookup {
public:
    explicit Lookup(World& world) : m_world(&world) {}

    // No system changes these answers while a tick runs, so they need no type listed.

    bool isAlive(Entity entity) const { return m_world->isAlive(entity); }

    template <Storable... Wanted, std::same_as<Entity>... Target>
    bool has(Entity entity, Target... target) const
    {
        return m_world->template has<Wanted...>(entity, target...);
    }

    // For a relationship, these two take the target too.

    template <Storable T, std::same_as<Entity>... Target>
    auto& get(Entity entity, Target... target) const
    {
        return worldFor<T>().template get<T>(entity, target...);
    }

    template <Storable T, std::same_as<Entity>... Target>
    auto* tryGet(Entity entity, Target... target) const
    {
        return worldFor<T>().template tryGet<T>(entity, target...);
    }

    template <Relation R>
    auto first(Entity source) const
    {
        return worldFor<R>().template first<R>(source);
    }

    template <Relation R>
    auto edges(Entity source) const
    {
        return worldFor<R>().template edges<R>(source);
    }

    template <Relation R>
    std::vector<Entity> targets(Entity source) const
    {
        return worldFor<R>().template targets<R>(source);
    }

    template <Relation R>
    std::vector<Entity> sources(Entity target) const
    {
        return worldFor<R>().template sources<R>(target);
    }

    template <Relation R>
    std::vector<Reached> traverse(Entity root) const
    {
        return worldFor<R>().template traverse<R>(root);
    }

    template <Relation R, std::invocable<Entity, int> Visit>
    void walkUp(Entity entity, Visit&& visit, int maxDepth = 100) const
    {
        worldFor<R>().template walkUp<R>(entity, visit, maxDepth);
    }

    template <Storable... Wanted, std::same_as<Entity>... Target>
    [[nodiscard]] LookupFilter<Types...> with(Target... target) const
    {
        return all().template with<Wanted...>(target...);
    }

    template <Storable... Unwanted, std::same_as<Entity>... Target>
    [[nodiscard]] LookupFilter<Types...> without(Target... target) const
    {
        return all().template without<Unwanted...>(target...);
    }

    template <class Function>
    void each(Function&& function) const
    {
        all().each(function);
    }

private:
    LookupFilter<Types...> all() const { return LookupFilter<Types...>(m_world->all()); }

    template <class T>
    std::conditional_t<detail::isListed<T, Types...>, World&, const World&> worldFor() const
    {
        static_assert(detail::isListed<T, std::remove_const_t<Types>...>, "list this type in the Lookup");
        return *m_world;
    }

    World* m_world;
};

} // namespace tidepool::ecs
