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
        if (const Entity entity = Entity::of(slot, world.entities().generationOf(slot));
            world.parentOf(entity).isNull())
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
    static Rows rowsOf(const Chunk& chunk, Rows rows)
    {
        const std::size_t count = chunk.rowCount();
        rows.entities = frozen(TypeKind::Entity, std::span(chunk.entities(), count), rows.entities);
        rows.sceneSlots = frozen<std::uint32_t>(TypeKind::Int, {chunk.sceneSlots(), count}, rows.sceneSlots);
        const std::vector<Store> earlier = std::exchange(rows.stores, {});
        for (const ComponentStore& store : chunk.stores()) {
            const auto found = std::ranges::find(earlier, store.component().id, &Store::component);
            rows.stores.push_back(
                storeOf(store, chunk.rowCount(), found != earlier.end() ? *found : Store{}));
        }
        return rows;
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
        if (source.component().isSparse())
            store.presence =
                frozen(TypeKind::Long, std::span(source.presence(), maskWordsFor(count)), earlier.presence);
        for (std::size_t leaf = 0; leaf < source.component().type->leaves.size(); ++leaf) {
            const Column& column = source.column(leaf);
            store.leaves.push_back(FrozenColumn::of(column.type(), {column.cell(0), column.cell(count)},
                                                    earlierLeaf(earlier.leaves, leaf)));
        }
        return store;
    }
};

WorldImage::WorldImage(const World& world, const WorldImage* earlier)
{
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
            const Rows blank{{{archetype->components().begin(), archetype->components().end()}, index++}};
            const auto found = std::ranges::lower_bound(earlierRows, blank.key, {}, &Rows::key);
            m_rows.push_back(Taker::rowsOf(
                *chunk, found != earlierRows.end() && found->key == blank.key ? *found : blank));
        }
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
