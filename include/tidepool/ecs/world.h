#pragma once

#include <tidepool/ecs/commands.h>
#include <tidepool/ecs/error.h>
#include <tidepool/ecs/filter.h>

namespace tidepool::ecs {

enum class TransientEdges : std::uint8_t { LeaveOut, Keep };

/// All of a world at one moment. It never changes, is cheap to copy, and may outlive the world.
/// One that was never taken is of an empty world.
class Snapshot {
private:
    friend class World;

    std::shared_ptr<const detail::SavedWorld> m_saved;
};

/// Entities, their components, and the edges between them. Types need no registering.
///
/// A stale handle has nothing: questions about it say no, and what must give a reference throws Error.
/// A reference to a component lasts until the next `create`, `destroy`, `add` or `remove`, or, inside a
/// loop, until the outermost loop ends. While nothing changes it, any number of threads may read a world.
class World {
public:
    /// Takes the memory for so many handles at once. The world grows past that as it must.
    explicit World(std::size_t capacity) : m_store(detail::Store::make(capacity)) {}
    World() : World(0) {}
    World(World&&) noexcept = default;
    /// Ends the filters that were kept of this world, which `restore({})` does not. Throws inside a loop.
    World& operator=(World&& other); // NOLINT(performance-noexcept-move-constructor)
    ~World();

    // Entities.

    /// The slot that was freed last is used first, with a new generation.
    template <Component... Types>
    Entity create(Types... components)
    {
        static_assert(detail::areDistinct<Types...>, "an entity has one component of each type");
        return store().create(std::array<detail::Given, sizeof...(Types)>{detail::given(components)...});
    }

    /// Destroys the sources of its edges that cascade too. Says whether it was alive.
    bool destroy(Entity entity) { return store().destroy(entity); }
    bool isAlive(Entity entity) const { return store().isAlive(entity); }
    std::size_t entityCount() const { return store().entityCount(); }
    /// How many layouts of components and dense targets it holds. Those without targets stay when empty.
    std::size_t archetypeCount() const { return store().archetypeCount(); }

    // Components.

    /// Replaces the one that it has. The arguments may refer to anything in the world.
    template <Component T, class... Arguments>
    T& add(Entity entity, Arguments&&... arguments)
    {
        T value = detail::make<T>(std::forward<Arguments>(arguments)...);
        return *static_cast<T*>(store().add(entity, {}, detail::given(value)));
    }

    template <Component T>
    T& add(Entity entity, T value)
    {
        return *static_cast<T*>(store().add(entity, {}, detail::given(value)));
    }

    /// Removes a component, or every edge of a relationship. Says whether there was any.
    template <Storable T>
    bool remove(Entity entity)
    {
        return store().removeAll(entity, detail::typeOf<T>());
    }

    /// Whether it has all of these. A relationship means an edge to any target.
    template <Storable T, Storable... More>
    bool has(Entity entity) const
    {
        return hasOne<T>(entity) && (hasOne<More>(entity) && ...);
    }

    template <Component T>
    T& get(Entity entity)
    {
        return *static_cast<T*>(store().get(entity, detail::typeOf<T>(), {}));
    }

    template <Component T>
    const T& get(Entity entity) const
    {
        return *static_cast<T*>(store().get(entity, detail::typeOf<T>(), {}));
    }

    template <Component T>
    T* tryGet(Entity entity)
    {
        return find<T>(entity, {});
    }

    template <Component T>
    const T* tryGet(Entity entity) const
    {
        return find<T>(entity, {});
    }

    // Edges. Those of one source, and those of one target, are listed in the order they were added.

    /// An edge to the same target is replaced, and so is any edge of an exclusive relationship.
    template <Relation R, class... Arguments>
    Payload<R>& add(Entity source, Entity target, Arguments&&... arguments)
    {
        R payload = detail::make<R>(std::forward<Arguments>(arguments)...);
        return *static_cast<R*>(store().add(source, target, detail::given(payload)));
    }

    template <Relation R>
    Payload<R>& add(Entity source, Entity target, R payload)
    {
        return *static_cast<R*>(store().add(source, target, detail::given(payload)));
    }

    /// Never destroys an entity.
    template <Relation R>
    bool remove(Entity source, Entity target)
    {
        return store().remove(source, detail::typeOf<R>(), target);
    }

    template <Relation R>
    bool has(Entity source, Entity target) const
    {
        return find<R>(source, target) != nullptr;
    }

    template <Relation R>
    Payload<R>& get(Entity source, Entity target)
    {
        return *static_cast<R*>(store().get(source, detail::typeOf<R>(), target));
    }

    template <Relation R>
    const R& get(Entity source, Entity target) const
    {
        return *static_cast<R*>(store().get(source, detail::typeOf<R>(), target));
    }

    template <Relation R>
    Payload<R>* tryGet(Entity source, Entity target)
    {
        return find<R>(source, target);
    }

    template <Relation R>
    const R* tryGet(Entity source, Entity target) const
    {
        return find<R>(source, target);
    }

    /// False, with a null target, if there is no edge.
    template <Relation R>
    Edge<R> first(Entity source)
    {
        return edge<R>(source, store().firstTarget(source, detail::typeOf<R>()));
    }

    template <Relation R>
    Edge<const R> first(Entity source) const
    {
        return edge<const R>(source, store().firstTarget(source, detail::typeOf<R>()));
    }

    template <Relation R>
    std::vector<Edge<R>> edges(Entity source)
    {
        return edgesTo<R>(source, targets<R>(source));
    }

    template <Relation R>
    std::vector<Edge<const R>> edges(Entity source) const
    {
        return edgesTo<const R>(source, targets<R>(source));
    }

    template <Relation R>
    std::vector<Entity> targets(Entity source) const
    {
        return store().targets(source, detail::typeOf<R>());
    }

    template <Relation R>
    std::vector<Entity> sources(Entity target) const
    {
        static_assert(relationshipOf<R>->reverseIndex, "sources needs a relationship with reverseIndex");
        return store().sources(target, detail::typeOf<R>());
    }

    /// All that leads to `root`, depth first and each entity once. Its own sources have depth 1.
    template <Relation R>
    std::vector<Reached> traverse(Entity root) const
    {
        static_assert(relationshipOf<R>->reverseIndex, "traverse needs a relationship with reverseIndex");
        return store().traverse(root, detail::typeOf<R>());
    }

    /// Calls `visit(ancestor, depth)` for its target, the target of that, and so on, until that returns
    /// false. Throws if there is more after `maxDepth` steps, as in a cycle.
    template <Relation R, std::invocable<Entity, int> Visit>
    void walkUp(Entity entity, Visit&& visit, int maxDepth = 100) const
    {
        static_assert(relationshipOf<R>->exclusive, "walkUp needs an exclusive relationship");
        const auto goesOn = [&](Reached step) -> bool {
            if constexpr (std::is_void_v<decltype(visit(step.entity, step.depth))>)
                return visit(step.entity, step.depth), true;
            else
                return visit(step.entity, step.depth);
        };
        store().walkUp(entity, detail::typeOf<R>(), goesOn, maxDepth);
    }

    /// Removes the edges that have outlived their targets for want of a reverse index, and the archetypes
    /// of those targets. Says how many edges there were. Not inside a loop.
    std::size_t compact() { return store().compact(); }

    // Loops: see BasicFilter.

    Filter all() { return Filter(store()); }
    ConstFilter all() const { return ConstFilter(store()); }

    template <Storable... Types, std::same_as<Entity>... Target>
    [[nodiscard]] Filter with(Target... target)
    {
        return all().with<Types...>(target...);
    }

    template <Storable... Types, std::same_as<Entity>... Target>
    [[nodiscard]] ConstFilter with(Target... target) const
    {
        return all().with<Types...>(target...);
    }

    template <Storable... Types, std::same_as<Entity>... Target>
    [[nodiscard]] Filter without(Target... target)
    {
        return all().without<Types...>(target...);
    }

    template <Storable... Types, std::same_as<Entity>... Target>
    [[nodiscard]] ConstFilter without(Target... target) const
    {
        return all().without<Types...>(target...);
    }

    template <class... Types, class Function>
    void each(Function&& function)
    {
        all().each<Types...>(function);
    }

    template <class... Types, class Function>
    void each(Function&& function) const
    {
        all().each<Types...>(function);
    }

    template <class Function>
    void eachChunk(Function&& function)
    {
        all().eachChunk(function);
    }

    template <class Function>
    void eachChunk(Function&& function) const
    {
        all().eachChunk(function);
    }

    /// Makes the changes and empties the list. If an edge is refused, it throws after making the rest.
    void apply(Commands& commands);

    // The whole world. None of these is for a loop that has changed it.

    /// Copies everything. Name the types in use that are not trivially copyable: it throws for any other.
    template <Storable... Copied>
    Snapshot snapshot(TransientEdges transientEdges = TransientEdges::LeaveOut) const
    {
        Snapshot taken;
        taken.m_saved =
            store().snapshot(std::array<detail::Copier, sizeof...(Copied)>{detail::copierOf<Copied>()...},
                             transientEdges == TransientEdges::Keep);
        return taken;
    }

    /// Becomes what the snapshot holds, down to the order of rows and free slots. If a copy throws, nothing
    /// has changed. Not inside a loop.
    void restore(const Snapshot& snapshot) { store().restore(snapshot.m_saved.get()); }

    /// Covers handles, values, targets, payloads and their order. A type with padding or pointers needs a
    /// member `hash() const` or a std::hash, and it throws for one that has neither.
    std::uint64_t hash() const { return store().hash(); }

    /// Checks the storage, and gives a line for each fault. Any is a bug in Tidepool, or a wild write.
    std::vector<std::string> validate() const { return store().validate(); }

    /// For Tidepool itself: what lies in `detail` may change in any release.
    const detail::Store& store() const { return m_store ? *m_store : throwMovedFrom(); }
    detail::Store& store() { return m_store ? *m_store : throwMovedFrom(); }

private:
    [[noreturn]] static detail::Store& throwMovedFrom();

    template <class T>
    T* find(Entity entity, Entity target) const
    {
        return static_cast<T*>(store().tryGet(entity, detail::typeOf<std::remove_const_t<T>>(), target));
    }

    template <class T>
    bool hasOne(Entity entity) const
    {
        if constexpr (Relation<T>)
            return !store().firstTarget(entity, detail::typeOf<T>()).isNull();
        else
            return find<T>(entity, {}) != nullptr;
    }

    template <class R>
    Edge<R> edge(Entity source, Entity target) const
    {
        return {target, find<R>(source, target)};
    }

    template <class R>
    std::vector<Edge<R>> edgesTo(Entity source, const std::vector<Entity>& ends) const
    {
        std::vector<Edge<R>> found;
        for (const Entity target : ends)
            found.push_back(edge<R>(source, target));
        return found;
    }

    std::unique_ptr<detail::Store> m_store;
};

} // namespace tidepool::ecs
