#include "core/runtime/world/hierarchy.h"

#include "core/runtime/world/running_world.h"

#include <vector>

namespace tidepool {
namespace {

std::optional<prelude::Transform> transformOf(const RunningWorld& world, Entity entity)
{
    prelude::Transform transform;
    const bool hasOne =
        world.storage().read(entity, world.program().transform, reinterpret_cast<std::byte*>(&transform));
    return hasOne ? std::optional(transform) : std::nullopt;
}

/// Empty if it was done.
std::string_view whyRefused(Linking outcome)
{
    switch (outcome) {
    case Linking::SourceIsGone: return "the child is gone";
    case Linking::TargetIsGone: return "the parent is gone";
    case Linking::SourceIsScene: return "a scene cannot have a parent";
    case Linking::WouldFormCycle: return "the child would be its own ancestor";
    case Linking::TooManyTargets:
    case Linking::Done: break;
    }
    return {};
}

} // namespace

Affine3D placementOf(const RunningWorld& world, Entity entity, std::size_t* steps)
{
    thread_local std::vector<Entity> chain;
    for (; !entity.isNull(); entity = world.storage().parentOf(entity))
        chain.push_back(entity);
    if (steps)
        *steps = chain.size();
    Affine3D placement;
    for (; !chain.empty(); chain.pop_back()) {
        if (const std::optional<prelude::Transform> transform = transformOf(world, chain.back()))
            placement = placement * Affine3D::of(*transform);
    }
    return placement;
}

std::string_view reparent(RunningWorld& world, const change::SetParent& link)
{
    World& storage = world.storage();
    const Entity oldParent = storage.parentOf(link.child);
    const std::string_view refusal = whyRefused(storage.checkParent(link.child, link.parent));
    if (!refusal.empty() || oldParent == link.parent)
        return refusal;

    const ComponentId transform = world.program().transform;
    if (link.worldPositionStays) {
        const std::optional<prelude::Transform> before = transformOf(world, link.child);
        if (!before)
            return "the child has no Transform to keep its place with; pass 'worldPositionStays: false'";
        const std::optional<prelude::Transform> after =
            keepingPlace(*before, placementOf(world, oldParent), placementOf(world, link.parent));
        if (!after)
            return "the child cannot keep its place, since the parent's transform has no inverse";
        storage.set(link.child, transform, reinterpret_cast<const std::byte*>(&*after));
    }
    world.setParent(link.child, link.parent);
    // Its values of the last tick were relative to another parent.
    storage.snap(link.child, transform);
    return {};
}

} // namespace tidepool
