#pragma once

#include "core/ecs/typed/change_log.h"
#include "core/ecs/typed/pending_view.h"

#include <tidepool/ecs/detail/rows.h>
#include <tidepool/ecs/error.h>

#include <atomic>

namespace tidepool::ecs::detail {

/// What stands behind an ecs::World.
///
/// A change is made at once unless the world is held, by a loop or by another change whose destructors are
/// running. It then waits in a log until the last hold ends, and a PendingView answers as if it were made.
class TypedStore final : public Store {
public:
    /// Keeps rows where they are. Several threads may hold a world that none of them changes.
    class Hold {
    public:
        explicit Hold(const TypedStore& store);
        Hold(const Hold&) = delete;
        Hold& operator=(const Hold&) = delete;
        ~Hold() { release(); }

        /// Ends it early, and throws if an edge that waited is refused.
        void finish();

    private:
        std::optional<Error> release();

        TypedStore* m_store;
    };

    static TypedStore& of(Store& store) { return static_cast<TypedStore&>(store); }
    static const TypedStore& of(const Store& store) { return static_cast<const TypedStore&>(store); }

    explicit TypedStore(std::size_t capacity);

    /// Restoring a snapshot puts others in the place of these two.
    NativeWorld& native() { return m_contents->world; }
    const NativeWorld& native() const { return m_contents->world; }
    const PendingView& view() const { return m_contents->view; }
    const Revision& revision() const { return m_revision; }
    bool isHeld() const { return m_holds > 0; }

    void clear() override;
    Entity create(std::span<const Given> components) override;
    bool destroy(Entity entity) override;
    bool isAlive(Entity entity) const override { return view().isAlive(entity); }
    std::size_t entityCount() const override { return view().entityCount(); }
    std::size_t archetypeCount() const override { return native().core().archetypes().all().size(); }

    void* add(Entity entity, Entity target, Given value) override;
    bool remove(Entity entity, const ComponentType& type, Entity target) override;
    bool removeAll(Entity entity, const ComponentType& type) override;
    void* tryGet(Entity entity, const ComponentType& type, Entity target) const override;
    void* get(Entity entity, const ComponentType& type, Entity target) const override;
    void apply(const ChangeLog& changes) override;

    Entity firstTarget(Entity source, const ComponentType& type) const override;
    std::vector<Entity> targets(Entity source, const ComponentType& type) const override;
    std::vector<Entity> sources(Entity target, const ComponentType& type) const override;
    std::vector<Reached> traverse(Entity root, const ComponentType& type) const override;
    void walkUp(Entity entity, const ComponentType& type, const std::function<bool(Reached)>& visit,
                int maxDepth) const override;
    std::size_t compact() override;

    std::shared_ptr<const SavedWorld> snapshot(std::span<const Copier> copiers,
                                               bool keepsTransientEdges) const override;
    void restore(const SavedWorld* saved) override;
    std::uint64_t hash() const override;
    std::vector<std::string> validate() const override;

private:
    struct Contents {
        NativeWorld world;
        PendingView view{world};
    };

    Linking tryAdd(Entity entity, Entity target, Given value);
    Linking addLater(Entity entity, Entity target, Given value);
    void removePresent(Entity entity, const ComponentType& type, std::optional<Entity> target);
    /// For a change that is about to wait.
    ChangeLog& waiting();
    /// Gives the first refusal.
    std::optional<Error> makeWaitingChanges();
    Linking makeChange(const ChangeLog::Entry& entry);

    std::unique_ptr<Contents> m_contents = std::make_unique<Contents>();
    /// Null while nothing waits.
    std::unique_ptr<ChangeLog> m_waiting;
    std::uint32_t m_capacity;
    std::atomic<int> m_holds = 0;
    Revision m_revision{};
};

} // namespace tidepool::ecs::detail
