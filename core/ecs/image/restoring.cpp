#include "core/ecs/image/world_image.h"
#include "core/ecs/storage/native_objects.h"
#include "core/ecs/values/carrying.h"
#include "core/ecs/values/local_fields.h"
#include "core/ecs/world.h"

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

/// For each of `old`, its place among `types`. Types that share a name are paired in order.
std::vector<std::optional<std::uint32_t>> namesakesOf(std::span<const Type* const> old,
                                                      std::span<const Type* const> types)
{
    std::multimap<std::string_view, std::uint32_t> unpaired;
    for (std::uint32_t index = 0; index < types.size(); ++index)
        unpaired.emplace(types[index]->name, index);
    std::vector<std::optional<std::uint32_t>> places;
    for (const Type* type : old) {
        const auto [first, end] = unpaired.equal_range(type->name);
        places.push_back(first != end ? std::optional(unpaired.extract(first).mapped()) : std::nullopt);
    }
    return places;
}

/// Puts the values of one component or singleton together from their leaves, as values of its namesake.
class ValueThawer {
public:
    ValueThawer(const Type& old, std::span<const FrozenColumn::Pointer> leaves, const Type& type,
                LocalFields localFields, Carrier& carrier)
        : m_old(old), m_leaves(leaves), m_type(type), m_carrier(carrier), m_whole(old.size)
    {
        if (&old != &type || (localFields == LocalFields::Skip && hasLocalFields(type)))
            m_changed = m_defaults = Value::defaultOf(type);
        m_resetsLocalFields = localFields == LocalFields::Skip;
    }

    /// Borrowed, until the next call.
    const std::byte* at(std::size_t row)
    {
        for (std::size_t index = 0; index < m_leaves.size(); ++index) {
            const Leaf& leaf = m_old.leaves[index];
            std::memcpy(&m_whole[leaf.offset], (*m_leaves[index])[row].bytes, leaf.type->size);
        }
        if (!m_defaults.type())
            return m_whole.data();
        m_carrier.carry(m_changed.bytes(), {&m_old, m_whole.data()}, m_type);
        if (m_resetsLocalFields)
            copyLocalFields(m_type, m_changed.bytes(), m_defaults.bytes());
        return m_changed.bytes();
    }

    /// The same in `target`, but with C++ objects of its own, which the world may move from.
    void copyTo(std::byte* target, std::size_t row, NativeObjects& objects)
    {
        if (m_defaults.type()) {
            std::copy_n(at(row), m_type.size, target);
            return;
        }
        for (std::size_t index = 0; index < m_leaves.size(); ++index) {
            const Leaf& leaf = m_old.leaves[index];
            objects.copy(*leaf.type, target + leaf.offset, (*m_leaves[index])[row].bytes);
        }
    }

    const std::byte* copyAt(std::size_t row, NativeObjects& objects)
    {
        std::byte* copy = objects.allocate(m_type.size, m_type.alignment);
        copyTo(copy, row, objects);
        return copy;
    }

private:
    const Type& m_old;
    std::span<const FrozenColumn::Pointer> m_leaves;
    const Type& m_type;
    Carrier& m_carrier;
    std::vector<std::byte> m_whole;
    /// Without a type if the values can be taken as they are.
    Value m_defaults;
    Value m_changed;
    bool m_resetsLocalFields;
};

} // namespace

class WorldImage::Restorer {
public:
    Restorer(const WorldImage& image, World& world, LocalFields localFields)
        : m_image(image), m_world(world), m_localFields(localFields)
    {
        std::vector<const Type*> types(world.archetypes().componentCount());
        for (std::uint32_t id = 0; id < types.size(); ++id)
            types[id] = &world.typeOf(ComponentId{id});
        m_namesakes = namesakesOf(image.m_componentTypes, types);
    }

    void restore()
    {
        m_world.adoptSlots(m_image.m_generations->as<std::uint32_t>(),
                           m_image.m_freeSlots->as<std::uint32_t>());
        for (const Rows& rows : m_image.m_rows)
            spawn(rows);
        for (const Edges& edges : m_image.m_edges)
            restoreOrder(edges);
        // Before the scenes, since a new parent takes its child into its own.
        const std::span<const Entity> links = m_image.m_links->as<Entity>();
        for (std::size_t child = 0; child < links.size(); child += 2)
            m_world.setParent(links[child], links[child + 1]);
        for (const Rows& rows : m_image.m_rows)
            joinScenes(rows);
        restoreSingletons();
    }

private:
    struct Source {
        ComponentId component;
        const std::uint64_t* presence;
        ValueThawer values;
        /// Null unless it was a relationship.
        const Edges* edges;

        bool has(std::uint32_t row) const { return !presence || isRowSet(presence, row); }
    };

    std::optional<ComponentId> namesakeOf(const Store& store) const
    {
        const std::optional<std::uint32_t> id = m_namesakes[static_cast<std::size_t>(store.component)];
        return id ? std::optional(ComponentId{*id}) : std::nullopt;
    }

    const std::optional<RelationshipTraits>& traitsOf(ComponentId component) const
    {
        return m_world.archetypes().component(component).relationship;
    }

    ValueThawer thawerOf(const Store& store, ComponentId namesake)
    {
        return {*m_image.m_componentTypes[static_cast<std::size_t>(store.component)], store.leaves,
                m_world.typeOf(namesake), m_localFields, m_carrier};
    }

    /// Those that are relationships now, or else the others.
    std::vector<Source> sourcesOf(const Rows& rows, bool wantsRelationships)
    {
        std::vector<Source> sources;
        for (const Store& store : rows.stores) {
            const std::optional<ComponentId> component = namesakeOf(store);
            if (!component || traitsOf(*component).has_value() != wantsRelationships)
                continue;
            const auto edges = std::ranges::find(m_image.m_edges, store.component,
                                                 [](const Edges& each) { return each.later.component; });
            sources.push_back(
                {*component, store.presence ? store.presence->as<std::uint64_t>().data() : nullptr,
                 thawerOf(store, *component), edges != m_image.m_edges.end() ? &*edges : nullptr});
        }
        return sources;
    }

    /// Each entity gets its edges before the next is spawned, so that they take their rows in order.
    void spawn(const Rows& rows)
    {
        std::vector<Source> sources = sourcesOf(rows, false);
        std::vector<Source> relationships = sourcesOf(rows, true);
        std::vector<ComponentId> components;
        const Bundle* bundle = nullptr;
        for (std::uint32_t row = 0; const Entity entity : rows.entities->as<Entity>()) {
            components.clear();
            for (const Source& source : sources) {
                if (source.has(row))
                    components.push_back(source.component);
            }
            if (!bundle || !std::ranges::equal(components, bundle->parts, {}, {}, &Bundle::Part::component))
                bundle = &m_world.bundle(components);
            std::byte* packed = m_copies.allocate(bundle->size, alignmentOf(*bundle));
            for (auto part = bundle->parts.begin(); Source & source : sources) {
                if (!source.has(row))
                    continue;
                source.values.copyTo(packed + part->offset, row, m_copies);
                ++part;
            }
            m_world.spawn(entity, *bundle, packed);
            for (Source& source : relationships) {
                if (source.has(row))
                    linkAll(entity, source, row);
            }
            m_copies.clear();
            ++row;
        }
    }

    void linkAll(Entity entity, Source& source, std::uint32_t row)
    {
        link(entity, source.component, source.values.copyAt(row, m_copies));
        if (!source.edges || traitsOf(source.component)->isExclusive)
            return;
        const std::span<const Entity> owners = source.edges->laterSources->as<Entity>();
        const auto [first, end] = std::ranges::equal_range(owners, entity);
        if (first == end)
            return;
        ValueThawer later = thawerOf(source.edges->later, source.component);
        for (const std::uint32_t laterRow :
             source.edges->laterRows->as<std::uint32_t>().subspan(first - owners.begin(), end - first))
            link(entity, source.component, later.copyAt(laterRow, m_copies));
    }

    /// Other code may have made a relationship of a component, or given one a reverse index.
    void link(Entity source, ComponentId relationship, const std::byte* edge)
    {
        const Entity target = targetOfEdge(edge);
        const std::span<const std::uint32_t> generations = m_image.m_generations->as<std::uint32_t>();
        const bool isAlive =
            target.slot() < generations.size() && generations[target.slot()] == target.generation();
        if (!target.isNull() && (isAlive || !traitsOf(relationship)->hasReverseIndex) &&
            !m_world.relationships().isChildOf(relationship))
            m_world.relationships().restore(source, relationship, edge);
    }

    void restoreOrder(const Edges& edges)
    {
        const std::optional<ComponentId> relationship = namesakeOf(edges.later);
        if (!relationship || !traitsOf(*relationship))
            return;
        const std::span<const Entity> ends = edges.incoming->as<Entity>();
        for (std::size_t source = 0; source < ends.size(); source += 2)
            m_world.relationships().restoreOrder(ends[source], *relationship, ends[source + 1]);
    }

    void joinScenes(const Rows& rows)
    {
        const std::span<const Entity> entities = rows.entities->as<Entity>();
        for (std::size_t row = 0; const std::uint32_t slot : rows.sceneSlots->as<std::uint32_t>()) {
            if (slot != Chunk::noScene)
                m_world.setScene(entities[row], m_world.entities().inSlot(slot));
            if (slot == entities[row].slot())
                dropCascadingEdges(entities[row]);
            ++row;
        }
    }

    /// Other code may have made a scene's relationship cascade.
    void dropCascadingEdges(Entity scene)
    {
        for (const ComponentId relationship : m_world.relationships().of(scene)) {
            if (traitsOf(relationship)->cascadesDelete)
                m_world.relationships().unlinkAll(scene, relationship);
        }
    }

    void restoreSingletons()
    {
        Singletons& singletons = m_world.singletons();
        std::vector<const Type*> old(m_image.m_singletons.size());
        std::ranges::transform(m_image.m_singletons, old.begin(), &Singleton::type);
        std::vector<const Type*> types(singletons.count());
        for (std::uint32_t id = 0; id < types.size(); ++id)
            types[id] = singletons.get(SingletonId{id}).type;

        for (std::size_t index = 0; const std::optional<std::uint32_t> id : namesakesOf(old, types)) {
            const Singleton& singleton = m_image.m_singletons[index++];
            if (id && !types[*id]->leaves.empty())
                assignValue(
                    *types[*id], singletons.bytes(SingletonId{*id}),
                    ValueThawer(*singleton.type, singleton.leaves, *types[*id], m_localFields, m_carrier)
                        .at(0));
        }
    }

    const WorldImage& m_image;
    World& m_world;
    LocalFields m_localFields;
    Carrier m_carrier;
    /// Of the entity that is being spawned.
    NativeObjects m_copies;
    /// By the image's ComponentId.
    std::vector<std::optional<std::uint32_t>> m_namesakes;
};

void WorldImage::restoreInto(World& world, LocalFields localFields) const
{
    Restorer(*this, world, localFields).restore();
}

} // namespace tidepool
