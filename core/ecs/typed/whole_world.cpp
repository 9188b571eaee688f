#include "core/ecs/image/world_image.h"
#include "core/ecs/query.h"
#include "core/ecs/typed/errors.h"
#include "core/ecs/typed/typed_store.h"
#include "core/ecs/validator.h"
#include "core/ecs/world_hash.h"

#include <tidepool/ecs/world.h>

#include <algorithm>

// What is done to a typed world as a whole: snapshots, hashes, and its end.

namespace tidepool::ecs {
namespace detail {

struct SavedWorld {
    WorldImage image;
    /// By ComponentId, which decides the order of archetypes.
    std::vector<const ComponentType*> types;
};

namespace {

bool isInUse(const NativeWorld& world, const ComponentType& type)
{
    return !Query(world.core(), {.with = {*world.idOf(type)}}).chunks().empty();
}

} // namespace

std::shared_ptr<const SavedWorld> TypedStore::snapshot(std::span<const Copier> copiers,
                                                       bool keepsTransientEdges) const
{
    if (view().differs())
        throw insideLoop("snapshot");
    std::ranges::for_each(copiers, allowCopies);
    const std::span<const ComponentType* const> types = native().types();
    for (const ComponentType* type : types) {
        const bool isLeftOut = type->relationship && type->relationship->isTransient && !keepsTransientEdges;
        const bool isNamed = std::ranges::find(copiers, type, &Copier::type) != copiers.end();
        if (!type->object.isPlain && !isLeftOut && !isNamed && isInUse(native(), *type))
            throw notCopyable(*type);
    }
    using tidepool::TransientEdges;
    return std::make_shared<const SavedWorld>(
        SavedWorld{WorldImage(native().core(), nullptr,
                              keepsTransientEdges ? TransientEdges::Keep : TransientEdges::LeaveOut),
                   {types.begin(), types.end()}});
}

void TypedStore::restore(const SavedWorld* saved)
{
    if (isHeld())
        throw insideLoop("restore");
    auto restored = std::make_unique<Contents>();
    restored->world.core().makeRoom(m_capacity);
    if (saved) {
        for (const ComponentType* type : saved->types)
            restored->world.use(*type);
        saved->image.restoreInto(restored->world.core(), LocalFields::Include);
    }
    clear();
    m_contents = std::move(restored);
}

std::uint64_t TypedStore::hash() const
{
    if (view().differs())
        throw insideLoop("hash");
    for (const ComponentType* type : native().types()) {
        if (!type->isHashable && isInUse(native(), *type))
            throw notHashable(*type);
    }
    return hashWorld(native().core());
}

std::vector<std::string> TypedStore::validate() const
{
    return tidepool::validate(native().core());
}

} // namespace detail

// The values go while the store is still in its place, since their destructors may ask the world.

World::~World()
{
    if (m_store)
        m_store->clear();
}

World& World::operator=(World&& other) // NOLINT(performance-noexcept-move-constructor)
{
    if (m_store && detail::TypedStore::of(*m_store).isHeld())
        throw detail::insideLoop("assigning to a world");
    // It may live in one of the values that go.
    std::unique_ptr<detail::Store> taken = std::move(other.m_store);
    if (m_store)
        m_store->clear();
    m_store = std::move(taken);
    return *this;
}

void World::apply(Commands& commands)
{
    if (const std::unique_ptr<detail::ChangeLog> changes = std::move(commands.m_log))
        store().apply(*changes);
}

detail::Store& World::throwMovedFrom()
{
    throw Error(Problem::Unavailable, "the world was moved from");
}

} // namespace tidepool::ecs
