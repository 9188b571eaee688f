#include "core/authoring/refusal.h"
#include "core/lang/name_scope.h"
#include "editor/project/play/held_edges.h"
#include "editor/project/play/world_writer.h"

#include <set>

namespace tidepool {

void WorldWriter::link(EntityRef source, ComponentId relationship, Entity target)
{
    const RunningWorld* home = homeOf(source);
    if (!home || home->storage().relationships().has(source.entity, relationship, target))
        return;
    const EdgeTable& edges = home->storage().relationships()[relationship].edges;
    moveEdge(source, relationship,
             edges.traits().isExclusive ? edges.target(edges.firstFrom(source.entity)) : Entity(), target);
}

void WorldWriter::retarget(EntityRef source, ComponentId relationship, Entity from, Entity to)
{
    const RunningWorld* home = homeOf(source);
    if (!home || from == to || !home->storage().relationships().has(source.entity, relationship, from))
        return;
    if (home->storage().relationships().has(source.entity, relationship, to))
        throw authoring::Refusal("{} has {} to that entity already.", nameOf(source),
                                 lastPartOf(program()[relationship].type->name));
    moveEdge(source, relationship, from, to);
}

void WorldWriter::unlink(EntityRef source, ComponentId relationship, Entity target)
{
    if (homeOf(source) && homeOf(source)->storage().relationships().has(source.entity, relationship, target))
        moveEdge(source, relationship, target, {});
}

void WorldWriter::setEdgeField(EntityRef source, ComponentId relationship, Entity target,
                               const FieldPath& path, ValueView value)
{
    set(source.world, FieldAddress::of(program(), source.entity, *program()[relationship].type, path, target),
        value);
}

void WorldWriter::cut(std::span<const EntityRef> entities)
{
    std::set<EntityRef> going;
    for (const EntityRef top : topmostOf(entities, "cut")) {
        going.insert(top);
        for (const Entity descendant : homeOf(top)->storage().descendantsOf(top.entity))
            going.insert({top.world, descendant});
    }
    for (const EntityRef target : going) {
        for (const Relationship& relationship : homeOf(target)->storage().relationships().all()) {
            if (!relationship.edges.traits().cascadesDelete)
                continue;
            for (const Entity source : relationship.edges.sourcesOf(target.entity)) {
                if (!going.contains({target.world, source}))
                    unlink({target.world, source}, relationship.component->id, target.entity);
            }
        }
    }
    destroy(entities);
}

void WorldWriter::moveEdge(EntityRef source, ComponentId relationship, Entity from, Entity to)
{
    const Type& type = *program()[relationship].type;
    const std::string_view name = lastPartOf(type.name);
    const Linking outcome =
        to.isNull() ? Linking::Done
                    : homeOf(source)->storage().relationships().check(source.entity, relationship, to);
    if (outcome == Linking::TargetIsGone)
        throw authoring::Refusal("The target no longer exists.");
    if (outcome == Linking::TooManyTargets)
        throw authoring::Refusal("The world has too many targets of dense relationships. Make {} [Sparse].",
                                 name);

    const auto touch = [&](Entity target) {
        return target.isNull() ? std::nullopt : std::optional(m_world.touchTarget({source.world, target}));
    };
    deed::Relink moved{
        *m_world.touch(source), touch(from), touch(to), {DeclarationName::of(program(), type)}};
    if (!relink(m_world, moved, moved.before, moved.after))
        throw authoring::Refusal("{} cannot have {}.", nameOf(source), name);
    m_deeds.emplace_back(std::move(moved));
}

void WorldWriter::linkAmongCopies(std::span<const Deed> made)
{
    std::map<TouchedId, TouchedId> copies;
    std::vector<std::pair<TouchedId, HeldEdge>> edges;
    for (const Deed& deed : made) {
        const auto& make = std::get<deed::Make>(deed);
        for (const deed::Make::Member& member : make.members)
            copies[*member.original] = member.entity;
        for (const Likeness& member : make.family.members) {
            for (const HeldEdge& edge : member.edges)
                edges.emplace_back(member.entity, edge);
        }
    }
    for (const auto& [source, edge] : edges) {
        const auto copy = copies.find(edge.target);
        if (copy == copies.end())
            continue;
        if (deed::Relink moved{source, edge.target, copy->second, edge};
            relink(m_world, moved, moved.before, moved.after))
            m_deeds.emplace_back(std::move(moved));
    }
}

} // namespace tidepool
