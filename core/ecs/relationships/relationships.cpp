#include "core/ecs/relationships/relationships.h"

#include "core/ecs/relationships/walks.h"
#include "core/ecs/world.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace tidepool {
namespace {

void storeLaterEdge(Relationship& relationship, EdgeTable::Id row, const std::byte* edge)
{
    if (row >= relationship.laterCapacity) {
        const std::uint32_t capacity = std::max(std::bit_ceil(row + 1), rowsPerMaskWord);
        relationship.laterEdges->reallocate(capacity, relationship.laterCapacity);
        relationship.laterCapacity = capacity;
    }
    relationship.laterEdges->construct(row, edge);
}

} // namespace

Relationships::Relationships(World& world) : m_world(world)
{
    m_all.push_back({EdgeTable(traitsOfChildOf)});
    m_cascading.push_back(&parents());
}

Relationships::~Relationships()
{
    for (Relationship& relationship : m_all) {
        for (std::uint32_t row = 0; row < relationship.laterCapacity; ++row)
            relationship.laterEdges->destroy(row);
    }
}

ComponentId Relationships::declare(const Type& edge, RelationshipTraits traits)
{
    assert(traits.isValid() && edge.leaves.front().type->size == sizeof(Entity));
    const ComponentInfo& component = m_world.m_archetypes.registerRelationship(edge, traits);
    m_all.push_back({EdgeTable(traits), &component, ComponentStore(component, StorageKind::Sparse)});
    m_byComponent.resize(m_world.archetypes().componentCount());
    m_byComponent.back() = &m_all.back();
    if (traits.cascadesDelete)
        m_cascading.push_back(&m_all.back().edges);
    return component.id;
}

ComponentId Relationships::declareChildOf(const Type& edge)
{
    Relationship& childOf = m_all.front();
    assert(!childOf.component && childOf.edges.size() == 0 && edge.size == sizeof(Entity));
    childOf.component = &m_world.m_archetypes.registerRelationship(edge, traitsOfChildOf);
    m_byComponent.resize(m_world.archetypes().componentCount());
    m_byComponent.back() = &childOf;
    return childOf.component->id;
}

bool Relationships::isChildOf(ComponentId component) const
{
    return m_all.front().component && m_all.front().component->id == component;
}

Linking Relationships::link(Entity source, ComponentId relationship, const std::byte* edge)
{
    const Linking outcome = check(source, relationship, targetOfEdge(edge));
    if (outcome != Linking::Done)
        return outcome;
    if (isChildOf(relationship))
        return setParent(source, targetOfEdge(edge));
    attach(edit(relationship), source, edge);
    return Linking::Done;
}

Linking Relationships::check(Entity source, ComponentId relationship, Entity target) const
{
    if (isChildOf(relationship) && !target.isNull())
        return checkParent(source, target);
    const RelationshipTraits& traits = (*this)[relationship].edges.traits();
    const Linking outcome = checkEnds(source, traits, target);
    const bool isFull = m_world.archetypes().targetArchetypeCount() >= mostTargetArchetypes;
    if (outcome == Linking::Done && isFull && !traits.isSparse && !has(source, relationship, target))
        return Linking::TooManyTargets;
    return outcome;
}

bool Relationships::unlink(Entity source, ComponentId relationship, Entity target)
{
    if (!has(source, relationship, target))
        return false;
    Relationship& stored = edit(relationship);
    detach(stored, stored.edges.find(source, target));
    return true;
}

bool Relationships::unlinkAll(Entity source, ComponentId relationship)
{
    if (!m_world.has(source, relationship))
        return false;
    Relationship& stored = edit(relationship);
    while (const EdgeTable::Id edge = stored.edges.firstFrom(source))
        detach(stored, edge);
    return true;
}

std::size_t Relationships::compact()
{
    std::size_t count = 0;
    for (const Relationship& relationship : m_all) {
        if (relationship.edges.traits().hasReverseIndex)
            continue;
        const ComponentId id = relationship.component->id;
        for (std::uint32_t slot = 0; slot < m_world.entities().slotCount(); ++slot) {
            const Entity source = m_world.entities().inSlot(slot);
            for (const Entity target : targetsOf(source, id))
                count += !m_world.isAlive(target) && unlink(source, id, target) ? 1 : 0;
        }
    }
    return count;
}

bool Relationships::has(Entity source, ComponentId relationship, Entity target) const
{
    return m_world.isAlive(source) && (*this)[relationship].edges.find(source, target) != EdgeTable::none;
}

Relationships::Cell Relationships::find(Entity source, ComponentId relationship, Entity target) const
{
    const Relationship& stored = (*this)[relationship];
    const EdgeTable::Id edge = m_world.isAlive(source) ? stored.edges.find(source, target) : EdgeTable::none;
    return edge == EdgeTable::none ? Cell{} : cellOf(stored, edge);
}

Value Relationships::get(Entity source, ComponentId relationship, Entity target) const
{
    const Cell cell = find(source, relationship, target);
    if (!cell)
        return {};
    Value edge = Value::zero(m_world.typeOf(relationship));
    cell.store->read(cell.row, edge.bytes());
    return edge;
}

std::vector<Entity> Relationships::targetsOf(Entity source, ComponentId relationship) const
{
    const EdgeTable& edges = (*this)[relationship].edges;
    return m_world.isAlive(source) ? edges.targetsOf(source) : std::vector<Entity>{};
}

std::vector<Entity> Relationships::sourcesOf(Entity target, ComponentId relationship) const
{
    const EdgeTable& edges = (*this)[relationship].edges;
    if (edges.traits().hasReverseIndex)
        return m_world.isAlive(target) ? edges.sourcesOf(target) : std::vector<Entity>{};
    std::vector<Entity> sources;
    for (std::uint32_t slot = 0; edges.size() > 0 && slot < m_world.entities().slotCount(); ++slot) {
        if (const Entity source = m_world.entities().inSlot(slot); has(source, relationship, target))
            sources.push_back(source);
    }
    return sources;
}

std::vector<ComponentId> Relationships::of(Entity source) const
{
    std::vector<ComponentId> found;
    for (const Relationship* relationship : m_byComponent) {
        if (relationship && m_world.has(source, relationship->component->id))
            found.push_back(relationship->component->id);
    }
    return found;
}

const Relationship& Relationships::operator[](ComponentId relationship) const
{
    assert(m_world.archetypes().component(relationship).relationship);
    return *m_byComponent[static_cast<std::size_t>(relationship)];
}

void Relationships::restore(Entity source, ComponentId relationship, const std::byte* edge)
{
    attach(edit(relationship), source, edge);
}

void Relationships::restoreOrder(Entity source, ComponentId relationship, Entity target)
{
    EdgeTable& edges = edit(relationship).edges;
    if (edges.traits().hasReverseIndex && has(source, relationship, target))
        edges.sendToBack(edges.find(source, target));
}

Linking Relationships::checkParent(Entity child, Entity parent) const
{
    if (parent.isNull())
        return m_world.isAlive(child) ? Linking::Done : Linking::SourceIsGone;
    const Linking outcome = checkEnds(child, traitsOfChildOf, parent);
    return outcome == Linking::Done && wouldFormCycle(parents(), child, parent) ? Linking::WouldFormCycle
                                                                                : outcome;
}

Linking Relationships::setParent(Entity child, Entity parent)
{
    if (const Linking outcome = checkParent(child, parent); outcome != Linking::Done)
        return outcome;
    if (parent.isNull()) {
        if (const EdgeTable::Id edge = parents().firstFrom(child))
            detach(m_all.front(), edge);
        return Linking::Done;
    }
    attach(m_all.front(), child, reinterpret_cast<const std::byte*>(&parent));
    if (const Entity scene = m_world.sceneOf(parent); scene != m_world.sceneOf(child)) {
        m_world.setScene(child, scene);
        for (const Entity descendant : m_world.descendantsOf(child))
            m_world.setScene(descendant, scene);
    }
    return Linking::Done;
}

void Relationships::forget(Entity entity)
{
    for (Relationship& relationship : m_all) {
        EdgeTable& edges = relationship.edges;
        if (edges.size() == 0)
            continue;
        // Its row goes next, with the first edge in it, so there is no need to move it.
        while (const EdgeTable::Id edge = edges.firstFrom(entity)) {
            if (edge < relationship.laterCapacity)
                relationship.laterEdges->destroy(edge);
            edges.remove(edge);
        }
        while (const EdgeTable::Id edge = edges.firstTo(entity))
            detach(relationship, edge);
    }
}

void Relationships::addShadows()
{
    for (Relationship& relationship : m_all) {
        if (relationship.laterEdges)
            relationship.laterEdges->addShadows(relationship.laterCapacity, relationship.laterCapacity);
    }
}

Relationship& Relationships::edit(ComponentId relationship)
{
    return const_cast<Relationship&>((*this)[relationship]);
}

Linking Relationships::checkEnds(Entity source, const RelationshipTraits& traits, Entity target) const
{
    if (!m_world.isAlive(source))
        return Linking::SourceIsGone;
    if (!m_world.isAlive(target))
        return Linking::TargetIsGone;
    return traits.cascadesDelete && m_world.sceneOf(source) == source ? Linking::SourceIsScene
                                                                      : Linking::Done;
}

Relationships::Cell Relationships::cellOf(const Relationship& relationship, EdgeTable::Id edge) const
{
    const Entity source = relationship.edges.source(edge);
    // As with chunks, constness guards the structure only.
    if (edge != relationship.edges.firstFrom(source))
        return {const_cast<ComponentStore*>(&*relationship.laterEdges), edge};
    const Location location = m_world.locate(source);
    return {location.chunk->find(relationship.component->id), location.row};
}

void Relationships::attach(Relationship& relationship, Entity source, const std::byte* edge)
{
    EdgeTable& edges = relationship.edges;
    const Entity target = targetOfEdge(edge);
    if (const EdgeTable::Id same = edges.find(source, target)) {
        if (const Cell cell = relationship.component ? cellOf(relationship, same) : Cell{})
            cell.store->write(cell.row, edge);
        return;
    }

    const EdgeTable::Id replaced = edges.traits().isExclusive ? edges.firstFrom(source) : EdgeTable::none;
    const Entity lost = edges.target(replaced);
    if (replaced != EdgeTable::none)
        edges.remove(replaced);
    const EdgeTable::Id added = edges.add(source, target);
    ++m_world.m_structureVersion;
    if (!relationship.component)
        return;

    retarget(*relationship.component, source, lost, target);
    if (added != edges.firstFrom(source))
        return storeLaterEdge(relationship, added, edge);
    const Cell first = cellOf(relationship, added);
    if (replaced != EdgeTable::none)
        first.store->destroy(first.row);
    first.store->construct(first.row, edge);
    m_world.snap(source, relationship.component->id);
}

void Relationships::detach(Relationship& relationship, EdgeTable::Id edge)
{
    EdgeTable& edges = relationship.edges;
    const Entity source = edges.source(edge);
    if (relationship.component) {
        const Cell cell = cellOf(relationship, edge);
        cell.store->destroy(cell.row);
        if (const EdgeTable::Id next = edges.nextFrom(edge); next && edge == edges.firstFrom(source)) {
            cell.store->relocate(cell.row, *relationship.laterEdges, next);
            cell.store->snap(cell.row);
        }
        retarget(*relationship.component, source, edges.target(edge), {});
    }
    edges.remove(edge);
    ++m_world.m_structureVersion;
}

/// Puts the source where its edges now belong. Either target may be null.
void Relationships::retarget(const ComponentInfo& component, Entity source, Entity lost, Entity gained)
{
    const Location location = m_world.locate(source);
    Archetype& archetype = location.chunk->archetype();
    if (component.isSparse())
        archetype.store(component);
    else
        m_world.move(source, location,
                     m_world.m_archetypes.retargeted(archetype, component.id, lost, gained));
}

} // namespace tidepool
