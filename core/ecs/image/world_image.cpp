#include "core/ecs/image/world_image.h"

#include "core/ecs/values/type_table.h"
#include "core/ecs/world.h"

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

template <class T>
FrozenColumn::Pointer frozen(TypeKind kind, std::span<const T> cells, const FrozenColumn::Pointer& earlier)
{
    return FrozenColumn::of(builtin::type(kind), std::as_bytes(cells), earlier);
}

std::vector<std::uint32_t> generationsOf(const EntityTable& entities)
{
    std::vector<std::uint32_t> generations(entities.slotCount());
    for (std::uint32_t slot = 0; slot < generations.size(); ++slot)
        generations[slot] = entities.generationOf(slot);
    return generations;
}

std::vector<Entity> linksOf(const World& world)
{
    std::vector<Entity> links;
    const auto addChildrenOf = [&](Entity parent) {
        for (const Entity child : world.childrenOf(parent))
            links.insert(links.end(), {child, parent});
    };
    for (std::uint32_t slot = 0; slot < world.entities().slotCount(); ++slot) {
        if (const Entity entity = world.entities().inSlot(slot); world.parentOf(entity).isNull())
            addChildrenOf(entity);
    }
    for (std::size_t child = 0; child < links.size(); child += 2)
        addChildrenOf(links[child]);
    return links;
}

/// Null past the end.
FrozenColumn::Pointer earlierLeaf(const std::vector<FrozenColumn::Pointer>& leaves, std::size_t leaf)
{
    return leaf < leaves.size() ? leaves[leaf] : nullptr;
}

} // namespace

/// Each function is given the counterpart of what it makes in the earlier image, or an empty one.
class WorldImage::Taker {
public:
    Taker(const World& world, TransientEdges transientEdges)
        : m_world(world), m_transientEdges(transientEdges)
    {}

    /// Parents have a list of their own.
    bool keeps(const ComponentInfo& component) const
    {
        const bool isTransient = component.relationship && component.relationship->isTransient;
        return !m_world.relationships().isChildOf(component.id) &&
               (!isTransient || m_transientEdges == TransientEdges::Keep);
    }

    Rows rowsOf(const Chunk& chunk, Rows rows) const
    {
        const std::size_t count = chunk.rowCount();
        rows.entities = frozen(TypeKind::Entity, std::span(chunk.entities(), count), rows.entities);
        rows.sceneSlots = frozen<std::uint32_t>(TypeKind::Int, {chunk.sceneSlots(), count}, rows.sceneSlots);
        const std::vector<Store> earlier = std::exchange(rows.stores, {});
        for (const ComponentStore& store : chunk.stores()) {
            if (!keeps(store.component()))
                continue;
            const auto found = std::ranges::find(earlier, store.component().id, &Store::component);
            rows.stores.push_back(
                storeOf(store, chunk.rowCount(), found != earlier.end() ? *found : Store{}));
        }
        return rows;
    }

    Edges edgesOf(const Relationship& relationship, const Edges& earlier) const
    {
        const EdgeTable& edges = relationship.edges;
        std::vector<Entity> sources;
        std::vector<EdgeTable::Id> rows;
        std::vector<Entity> incoming;
        for (std::uint32_t slot = 0; edges.size() > 0 && slot < m_world.entities().slotCount(); ++slot) {
            const Entity entity = m_world.entities().inSlot(slot);
            for (auto edge = edges.nextFrom(edges.firstFrom(entity)); edge; edge = edges.nextFrom(edge)) {
                sources.push_back(entity);
                rows.push_back(edge);
            }
            for (auto edge = edges.firstTo(entity); edge; edge = edges.nextTo(edge))
                incoming.insert(incoming.end(), {edges.source(edge), entity});
        }
        return {storeOf(*relationship.laterEdges, relationship.laterCapacity, earlier.later),
                frozen<Entity>(TypeKind::Entity, sources, earlier.laterSources),
                frozen<EdgeTable::Id>(TypeKind::Int, rows, earlier.laterRows),
                frozen<Entity>(TypeKind::Entity, incoming, earlier.incoming)};
    }

    static Singleton singletonOf(ValueView value, const Singleton& earlier)
    {
        Singleton singleton{value.type};
        for (const Leaf& leaf : value.type->leaves)
            singleton.leaves.push_back(
                FrozenColumn::of(*leaf.type, {value.bytes + leaf.offset, leaf.type->size},
                                 earlierLeaf(earlier.leaves, singleton.leaves.size())));
        return singleton;
    }

private:
    static Store storeOf(const ComponentStore& source, std::uint32_t count, const Store& earlier)
    {
        Store store{source.component().id};
        if (source.isSparse())
            store.presence =
                frozen(TypeKind::Long, std::span(source.presence(), maskWordsFor(count)), earlier.presence);
        for (std::size_t leaf = 0; leaf < source.component().type->leaves.size(); ++leaf) {
            const Column& column = source.column(leaf);
            store.leaves.push_back(FrozenColumn::of(column.type(), {column.cell(0), column.cell(count)},
                                                    earlierLeaf(earlier.leaves, leaf),
                                                    source.isSparse() ? source.presence() : nullptr));
        }
        return store;
    }

    const World& m_world;
    TransientEdges m_transientEdges;
};

WorldImage::WorldImage(const World& world, const WorldImage* earlier, TransientEdges transientEdges)
{
    const Taker taker(world, transientEdges);
    if (earlier)
        *this = *earlier;
    m_componentTypes.clear();
    for (std::uint32_t id = 0; id < world.archetypes().componentCount(); ++id)
        m_componentTypes.push_back(&world.typeOf(ComponentId{id}));
    m_generations = frozen<std::uint32_t>(TypeKind::Int, generationsOf(world.entities()), m_generations);
    m_freeSlots = frozen<std::uint32_t>(TypeKind::Int, world.entities().freeSlots(), m_freeSlots);
    m_links = frozen<Entity>(TypeKind::Entity, linksOf(world), m_links);

    const std::vector<Rows> earlierRows = std::exchange(m_rows, {});
    for (const Archetype* archetype : world.archetypes().all()) {
        for (std::size_t index = 0; const Chunk* chunk : archetype->chunks()) {
            const Rows blank{{archetype->key(), index++}};
            const auto found = std::ranges::lower_bound(earlierRows, blank.key, {}, &Rows::key);
            m_rows.push_back(
                taker.rowsOf(*chunk, found != earlierRows.end() && found->key == blank.key ? *found : blank));
        }
    }

    const std::vector<Edges> earlierEdges = std::exchange(m_edges, {});
    for (const Relationship& relationship : world.relationships().all()) {
        const std::size_t index = m_edges.size();
        if (relationship.component && taker.keeps(*relationship.component))
            m_edges.push_back(
                taker.edgesOf(relationship, index < earlierEdges.size() ? earlierEdges[index] : Edges{}));
    }

    m_singletons.resize(world.singletons().count());
    for (std::uint32_t id = 0; id < m_singletons.size(); ++id)
        m_singletons[id] = Taker::singletonOf(world.singletons().get(SingletonId{id}), m_singletons[id]);
}

std::vector<const FrozenColumn*> WorldImage::columns() const
{
    std::vector<const FrozenColumn*> all{m_generations.get(), m_freeSlots.get(), m_links.get()};
    const auto add = [&all](const Frozen& column) {
        if (column)
            all.push_back(column.get());
    };
    for (const Rows& rows : m_rows) {
        add(rows.entities);
        add(rows.sceneSlots);
        for (const Store& store : rows.stores) {
            add(store.presence);
            std::ranges::for_each(store.leaves, add);
        }
    }
    for (const Edges& edges : m_edges) {
        std::ranges::for_each(
            std::array{edges.later.presence, edges.laterSources, edges.laterRows, edges.incoming}, add);
        std::ranges::for_each(edges.later.leaves, add);
    }
    for (const Singleton& singleton : m_singletons)
        std::ranges::for_each(singleton.leaves, add);
    return all;
}

std::size_t WorldImage::bytesBeyond(const WorldImage* earlier) const
{
    std::vector<const FrozenColumn*> shared =
        earlier ? earlier->columns() : std::vector<const FrozenColumn*>();
    std::ranges::sort(shared);
    std::size_t bytes = sizeof(WorldImage) + m_componentTypes.size() * sizeof(void*);
    for (const Rows& rows : m_rows)
        bytes += sizeof(Rows) + rows.stores.size() * sizeof(Store);
    for (const FrozenColumn* column : columns())
        bytes += sizeof(Frozen) + (std::ranges::binary_search(shared, column) ? 0 : column->byteCount());
    return bytes;
}

} // namespace tidepool
