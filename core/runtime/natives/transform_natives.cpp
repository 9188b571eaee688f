#include "core/runtime/natives/transform_natives.h"

#include "core/ir/lookup_abi.h"
#include "core/runtime/context.h"
#include "core/runtime/local/blended_placements.h"
#include "core/runtime/world/hierarchy.h"
#include "core/runtime/world/running_world.h"
#include "core/runtime/world/settled_placements.h"

#include <glm/mat4x4.hpp>

namespace tidepool {
namespace {

template <code::WorldKind kind>
struct HierarchyNatives {
    static glm::mat4 matrixSeen(const Context& context, Entity entity)
    {
        if (kind == code::WorldKind::Match && context.matchPlacements)
            return context.matchPlacements->of(entity).matrix();
        if (kind == code::WorldKind::Match && context.settledPlacements)
            return context.settledPlacements->find(entity).matrix();
        const RunningWorld* world = (*context.worlds)[kind];
        return (world ? placementOf(*world, entity) : Affine3D{}).matrix();
    }

    static Affine3D placementSeen(const Context& context, Entity entity)
    {
        const glm::mat4 matrix = matrixSeen(context, entity);
        return {glm::mat3(matrix), glm::vec3(matrix[3])};
    }

    static Entity parent(Context& context, Entity entity)
    {
        const RunningWorld* world = (*context.worlds)[kind];
        return world ? world->storage().parentOf(entity) : Entity{};
    }

    static void localToWorld(Context& context, Entity entity, glm::mat4& matrix)
    {
        matrix = matrixSeen(context, entity);
    }

    static void worldPosition(Context& context, Entity entity, const glm::vec3& local, glm::vec3& position)
    {
        const Entity above = parent(context, entity);
        position = above.isNull() ? local : placementSeen(context, above) * local;
    }

    static void localPosition(Context& context, Entity entity, const glm::vec3& position,
                              const glm::vec3& otherwise, glm::vec3& local)
    {
        const Entity above = parent(context, entity);
        if (above.isNull()) {
            local = position;
            return;
        }
        const Affine3D placement = placementSeen(context, above);
        const std::optional<Affine3D> undo = placement.inverse();
        local = undo ? undo->axes * (position - placement.origin) : otherwise;
    }

    static void addTo(Natives& natives, const std::string& handle)
    {
        natives.add(handle + ".Parent", parent);
        natives.add(handle + ".LocalToWorld", localToWorld);
        natives.add(handle + ".WorldPosition", worldPosition);
        natives.add(handle + ".LocalPosition", localPosition);
    }
};

void localToWorldInLanes(Context& context, const Entity* entities, std::uint32_t count, float* cells)
{
    context.settledPlacements->findEach(entities, count, cells, lanesPerLookupBatch);
}

} // namespace

void addTransformNatives(Natives& natives)
{
    natives.add(helper::localToWorldInLanes, localToWorldInLanes);
    HierarchyNatives<code::WorldKind::Match>::addTo(natives, "Entity");
    HierarchyNatives<code::WorldKind::Local>::addTo(natives, "LocalEntity");
}

} // namespace tidepool
