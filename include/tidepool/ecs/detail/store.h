#pragma once

#include <tidepool/ecs/detail/component_type.h>

#include <string>
#include <vector>

namespace tidepool::ecs::detail {

class ChangeLog;
struct SavedWorld;

/// A world without its C++ types: all that the templates ask of the compiled library.
/// Each function does what its namesake in World does. A component is an edge with a null target.
class Store {
public:
    static std::unique_ptr<Store> make(std::size_t capacity);
    virtual ~Store() = default;
    /// Destroys every value. Their destructors find the world empty.
    virtual void clear() = 0;

    virtual Entity create(std::span<const Given> components) = 0;
    virtual bool destroy(Entity entity) = 0;
    virtual bool isAlive(Entity entity) const = 0;
    virtual std::size_t entityCount() const = 0;
    virtual std::size_t archetypeCount() const = 0;

    virtual void* add(Entity entity, Entity target, Given value) = 0;
    virtual bool remove(Entity entity, const ComponentType& type, Entity target) = 0;
    /// The component, or every edge.
    virtual bool removeAll(Entity entity, const ComponentType& type) = 0;
    virtual void* tryGet(Entity entity, const ComponentType& type, Entity target) const = 0;
    virtual void* get(Entity entity, const ComponentType& type, Entity target) const = 0;
    virtual void apply(const ChangeLog& changes) = 0;

    virtual Entity firstTarget(Entity source, const ComponentType& type) const = 0;
    virtual std::vector<Entity> targets(Entity source, const ComponentType& type) const = 0;
    virtual std::vector<Entity> sources(Entity target, const ComponentType& type) const = 0;
    virtual std::vector<Reached> traverse(Entity root, const ComponentType& type) const = 0;
    virtual void walkUp(Entity entity, const ComponentType& type, const std::function<bool(Reached)>& visit,
                        int maxDepth) const = 0;
    virtual std::size_t compact() = 0;

    virtual std::shared_ptr<const SavedWorld> snapshot(std::span<const Copier> copiers,
                                                       bool keepsTransientEdges) const = 0;
    virtual void restore(const SavedWorld* saved) = 0;
    virtual std::uint64_t hash() const = 0;
    virtual std::vector<std::string> validate() const = 0;
};

} // namespace tidepool::ecs::detail
