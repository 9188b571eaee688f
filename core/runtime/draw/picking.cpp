#include "core/runtime/draw/picking.h"

#include "core/runtime/draw/footprint.h"

#include <algorithm>
#include <set>

namespace tidepool {

namespace {

struct LayerBatch {
    const DrawLayer* layer;
    const DrawBatch* batch;
};

/// In paint order, without those that a later clear of all of `area` erases.
std::vector<LayerBatch> survivingBatches(const DrawList& list, const Bounds& area)
{
    std::vector<LayerBatch> batches;
    for (const DrawLayer* layer : {&list.world, &list.gui}) {
        for (const DrawBatch& batch : layer->batches) {
            if (batch.kind == BatchKind::Clears && batch.clip.intersected(area) == area)
                batches.clear();
            else if (!batch.clip.isEmpty())
                batches.push_back({layer, &batch});
        }
    }
    return batches;
}

/// Calls `visit(owner, footprint, clip)` for each visible command with an owner that is `wanted`.
template <class Wanted, class Visit>
void visitFootprints(const DrawList& list, const Bounds& area, Wanted wanted, Visit visit)
{
    for (const auto& [layer, batch] : survivingBatches(list, area)) {
        const auto offer = [&](EntityRef owner, const auto&... command) {
            if (owner.entity.isNull() || !wanted(owner))
                return;
            if (const Footprint footprint(command...); footprint.isVisible())
                visit(owner, footprint, batch->clip);
        };
        for (std::size_t i = batch->first; i < batch->first + batch->count; ++i) {
            switch (batch->kind) {
            case BatchKind::Clears: break;
            case BatchKind::Shapes: offer(layer->shapes[i].owner(), layer->shapes[i]); break;
            case BatchKind::Texts: offer(layer->texts[i].owner, layer->texts[i]); break;
            case BatchKind::Meshes: offer(layer->meshes[i].owner, layer->meshes[i], *layer); break;
            }
        }
    }
}

constexpr auto anyOwner = [](EntityRef) { return true; };

auto ownerAmong(const std::set<EntityRef>& entities)
{
    return [&entities](EntityRef owner) { return entities.contains(owner); };
}

/// Keeps the batches in step. Their commands lie in the order of the batches.
template <class Command, class Unwanted>
void eraseCommands(std::vector<DrawBatch>& batches, BatchKind kind, std::vector<Command>& commands,
                   Unwanted isUnwanted)
{
    std::uint32_t kept = 0;
    for (DrawBatch& batch : batches) {
        if (batch.kind != kind)
            continue;
        const std::uint32_t first = kept;
        for (std::uint32_t index = batch.first; index < batch.first + batch.count; ++index) {
            if (!isUnwanted(commands[index]))
                commands[kept++] = commands[index];
        }
        batch.first = first;
        batch.count = kept - first;
    }
    commands.resize(kept);
}

void dropRepeats(std::vector<EntityRef>& entities)
{
    std::set<EntityRef> seen;
    std::erase_if(entities, [&](EntityRef entity) { return !seen.insert(entity).second; });
}

} // namespace

std::vector<EntityRef> entitiesAt(const DrawList& list, Float2 point, float tolerance)
{
    std::vector<EntityRef> hit;
    std::vector<EntityRef> near;
    visitFootprints(list, {point, point}, anyOwner,
                    [&](EntityRef owner, const Footprint& footprint, const Bounds& clip) {
                        if (clip.contains(point) && footprint.isNear(point, tolerance))
                            (footprint.covers(point) ? hit : near).push_back(owner);
                    });
    std::ranges::reverse(hit);
    hit.insert(hit.end(), near.rbegin(), near.rend());
    dropRepeats(hit);
    return hit;
}

std::vector<EntityRef> entitiesIn(const DrawList& list, const Bounds& box)
{
    std::vector<EntityRef> entities;
    visitFootprints(list, box, anyOwner,
                    [&](EntityRef owner, const Footprint& footprint, const Bounds& clip) {
                        if (footprint.bounds().intersected(clip).overlaps(box))
                            entities.push_back(owner);
                    });
    dropRepeats(entities);
    return entities;
}

Bounds boundsOf(const DrawList& list, EntityRef entity)
{
    return boundsOfEach(list, {entity})[entity];
}

std::map<EntityRef, Bounds> boundsOfEach(const DrawList& list, const std::set<EntityRef>& entities)
{
    std::map<EntityRef, Bounds> bounds;
    if (entities.empty())
        return bounds;
    visitFootprints(list, Bounds::everything(), ownerAmong(entities),
                    [&](EntityRef owner, const Footprint& footprint, const Bounds& clip) {
                        if (const Bounds shown = footprint.bounds().intersected(clip); !shown.isEmpty())
                            bounds[owner].add(shown);
                    });
    return bounds;
}

std::vector<std::vector<Float2>> outlinesOf(const DrawList& list, const std::set<EntityRef>& entities)
{
    std::vector<std::vector<Float2>> outlines;
    visitFootprints(list, Bounds::everything(), ownerAmong(entities),
                    [&](EntityRef, const Footprint& footprint, const Bounds& clip) {
                        if (footprint.bounds().overlaps(clip))
                            outlines.push_back(footprint.outline());
                    });
    return outlines;
}

void visitOwners(const DrawList& list, const std::function<void(EntityRef)>& visit)
{
    visitFootprints(list, Bounds::everything(), anyOwner,
                    [&](EntityRef owner, const Footprint&, const Bounds&) { visit(owner); });
}

DrawList withoutOwners(DrawList list, const std::set<EntityRef>& entities)
{
    const auto isUnwanted = [&](const auto& command) { return entities.contains(command.owner); };
    for (DrawLayer* layer : {&list.world, &list.gui}) {
        eraseCommands(layer->batches, BatchKind::Shapes, layer->shapes,
                      [&](const ShapeCommand& shape) { return entities.contains(shape.owner()); });
        eraseCommands(layer->batches, BatchKind::Texts, layer->texts, isUnwanted);
        eraseCommands(layer->batches, BatchKind::Meshes, layer->meshes, isUnwanted);
        std::erase_if(layer->batches, [](const DrawBatch& batch) { return batch.count == 0; });
    }
    return list;
}

} // namespace tidepool
