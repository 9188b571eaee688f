#include "core/runtime/natives/edge_natives.h"

#include "core/ecs/relationships/walks.h"
#include "core/ecs/values/list.h"
#include "core/runtime/context.h"
#include "core/runtime/natives/container_natives.h"
#include "core/runtime/world/running_world.h"

#include <fmt/core.h>

#include <cstring>

namespace tidepool {
namespace {

/// Null unless the entity is alive. Local code may ask about a match while there is none.
const World* storageHolding(const Context& context, code::WorldKind kind, Entity entity)
{
    const RunningWorld* world = (*context.worlds)[kind];
    return world && world->storage().isAlive(entity) ? &world->storage() : nullptr;
}

bool hasEdgeTo(Context& context, code::WorldKind kind, Entity source, ComponentId relationship, Entity target)
{
    const World* world = storageHolding(context, kind, source);
    return world && world->relationships().has(source, relationship, target);
}

void readEdgeTo(Context& context, code::WorldKind kind, Entity source, ComponentId relationship,
                Entity target, std::byte* edge)
{
    const World* world = storageHolding(context, kind, source);
    if (!world)
        return;
    if (const Relationships::Cell cell = world->relationships().find(source, relationship, target))
        cell.store->read(cell.row, edge);
}

/// Gives an empty list an element for each item, which `fill` writes.
template <class Item, class Fill>
void fillListFrom(Context& context, const Type& type, std::byte* list, const std::vector<Item>& items,
                  Fill fill)
{
    ListWriter writer(type, list);
    if (!writer.resize(static_cast<int>(items.size())))
        raiseContainerTooBig(context, type);
    for (int index = 0; index < writer.count(); ++index)
        fill(items[static_cast<std::size_t>(index)], writer.element(index));
}

void listEdgesFrom(Context& context, code::WorldKind kind, Entity source, ComponentId relationship,
                   const Type& type, std::byte* list)
{
    const World* world = storageHolding(context, kind, source);
    if (!world)
        return;
    fillListFrom(context, type, list, world->relationships().targetsOf(source, relationship),
                 [&](Entity target, std::byte* edge) {
                     readEdgeTo(context, kind, source, relationship, target, edge);
                 });
}

void listSourcesOf(Context& context, code::WorldKind kind, Entity target, ComponentId relationship,
                   const Type& type, std::byte* list)
{
    if (const World* world = storageHolding(context, kind, target))
        fillListFrom(context, type, list, world->relationships().sourcesOf(target, relationship),
                     [](Entity source, std::byte* element) { std::memcpy(element, &source, sizeof source); });
}

void listDescendantsOf(Context& context, code::WorldKind kind, Entity root, ComponentId relationship,
                       const Type& type, std::byte* list)
{
    const World* world = storageHolding(context, kind, root);
    if (!world)
        return;
    const std::size_t depthOffset = type.element->fields.back().offset;
    fillListFrom(context, type, list, traverse(*world, root, relationship),
                 [&](const Reached& reached, std::byte* element) {
                     std::memcpy(element, &reached.entity, sizeof reached.entity);
                     std::memcpy(element + depthOffset, &reached.depth, sizeof reached.depth);
                 });
}

Entity stepUpFrom(Context& context, code::WorldKind kind, Entity entity, ComponentId relationship,
                  std::int32_t depth, std::int32_t maxDepth)
{
    const World* world = storageHolding(context, kind, entity);
    if (!world)
        return {};
    Entity above;
    walkUp(*world, entity, relationship, [&](Reached reached) {
        above = reached.entity;
        return false;
    });
    if (!above.isNull() && depth >= maxDepth)
        context.raise(fmt::format("WalkUp<{}> went past its maxDepth of {}: do the edges form a cycle?",
                                  world->typeOf(relationship).name, maxDepth));
    return above;
}

} // namespace

void addEdgeNatives(Natives& natives)
{
    natives.add(helper::hasEdge, hasEdgeTo);
    natives.add(helper::readEdge, readEdgeTo);
    natives.add(helper::listEdges, listEdgesFrom);
    natives.add(helper::listSources, listSourcesOf);
    natives.add(helper::listDescendants, listDescendantsOf);
    natives.add(helper::stepUp, stepUpFrom);
}

} // namespace tidepool
