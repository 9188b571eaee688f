#include "tests/bench/rivals/forms.h"
#include "tests/bench/rivals/rules.h"

#include <entt/entity/registry.hpp>

namespace tidepool::rival {
namespace {

/// The tag of both frozen and toggle.
struct Still {};

struct Phase {
    std::uint32_t value;
};

struct Seeker {
    Sum sum;
    entt::entity target;
};

enum class Walk : std::uint8_t { View, Group, Pages };

/// Calls `visit` with each of a storage's first `count` components and its index, in plain loops.
template <class Storage, class Visit>
void eachInPages(Storage& storage, std::size_t count, Visit visit)
{
    constexpr std::size_t pageSize = entt::component_traits<typename Storage::value_type>::page_size;
    for (std::size_t first = 0; first < count; first += pageSize) {
        auto* const page = storage.raw()[first / pageSize];
        const std::size_t size = std::min(pageSize, count - first);
        for (std::size_t i = 0; i < size; ++i)
            visit(page[i], first + i);
    }
}

class EnttSimulation : public Simulation {
protected:
    template <class Item>
    std::vector<entt::entity> spawnNumbered(std::uint32_t count)
    {
        std::vector<entt::entity> entities(count);
        m_registry.create(entities.begin(), entities.end());
        auto& items = m_registry.storage<Item>();
        for (std::uint32_t i = 0; i < count; ++i)
            items.emplace(entities[i], Item::numbered(i));
        return entities;
    }

    template <class Item, Walk walk, class Step>
    void each(Step step)
    {
        auto& items = m_registry.storage<Item>();
        if constexpr (walk == Walk::View)
            m_registry.view<Item>().each(step);
        else
            eachInPages(items, items.size(), [&](Item& item, std::size_t) { step(item); });
    }

    /// It keeps its members at the front of their storage.
    template <class Item>
    auto movingGroup()
    {
        return m_registry.group<Item>(entt::get<>, entt::exclude<Still>);
    }

    template <class Item, Walk walk, class Step>
    void eachMoving(Step step)
    {
        if constexpr (walk == Walk::View)
            m_registry.view<Item>(entt::exclude<Still>).each(step);
        else if constexpr (walk == Walk::Group)
            movingGroup<Item>().each(step);
        else
            eachInPages(m_registry.storage<Item>(), movingGroup<Item>().size(),
                        [&](Item& item, std::size_t) { step(item); });
    }

    template <class Item>
    std::uint64_t digestOfStorage()
    {
        std::uint64_t sum = 0;
        for (const Item& item : m_registry.storage<Item>())
            sum += digestOfFields(item);
        return sum;
    }

    entt::registry m_registry;
};

template <class Item, void (*step)(Item&), Walk walk>
class Moving final : public EnttSimulation {
public:
    explicit Moving(std::uint32_t count) { spawnNumbered<Item>(count); }
    void tick() override
    {
        each<Item, walk>([](Item& item) { step(item); });
    }
    std::uint64_t digest() override { return digestOfStorage<Item>(); }
};

template <void (*step)(Body&), Walk walk>
class Frozen final : public EnttSimulation {
public:
    explicit Frozen(std::uint32_t count)
    {
        const std::vector<entt::entity> entities = spawnNumbered<Body>(count);
        for (std::uint32_t i = 0; i < count; ++i) {
            if (isFrozen(i))
                m_registry.emplace<Still>(entities[i]);
        }
        movingGroup<Body>();
    }

    void tick() override
    {
        eachMoving<Body, walk>([](Body& body) { step(body); });
    }
    std::uint64_t digest() override { return digestOfStorage<Body>(); }
};

template <Walk walk>
class Churn final : public EnttSimulation {
public:
    explicit Churn(std::uint32_t count) : m_born(count) {}

    void tick() override
    {
        auto& sparks = m_registry.storage<Spark>();
        m_dead.clear();
        if constexpr (walk == Walk::View) {
            m_registry.view<Spark>().each([&](entt::entity entity, Spark& spark) {
                fly(spark);
                if (spark.life <= 0)
                    m_dead.push_back(entity);
            });
        } else {
            eachInPages(sparks, sparks.size(), [&](Spark& spark, std::size_t index) {
                fly(spark);
                if (spark.life <= 0)
                    m_dead.push_back(sparks.data()[index]);
            });
        }
        // The registry's own `destroy` would search every storage.
        sparks.erase(m_dead.begin(), m_dead.end());
        m_registry.storage<entt::entity>().erase(m_dead.begin(), m_dead.end());

        m_registry.create(m_born.begin(), m_born.end());
        for (const entt::entity entity : m_born)
            sparks.emplace(entity, Spark::numbered(m_spawned++));
    }

    std::uint64_t digest() override { return digestOfStorage<Spark>(); }

private:
    std::vector<entt::entity> m_born;
    std::vector<entt::entity> m_dead;
    std::uint32_t m_spawned = 0;
};

template <void (*step)(Particle&), Walk walk>
class Toggle final : public EnttSimulation {
public:
    explicit Toggle(std::uint32_t count) : m_due(count)
    {
        const std::vector<entt::entity> entities = spawnNumbered<Particle>(count);
        for (std::uint32_t i = 0; i < count; ++i) {
            m_registry.emplace<Phase>(entities[i], phaseOf(i));
            if (startsResting(i))
                m_registry.emplace<Still>(entities[i]);
        }
        if constexpr (walk != Walk::View)
            movingGroup<Particle>();
    }

    void tick() override
    {
        eachMoving<Particle, walk>([](Particle& particle) { step(particle); });

        const std::uint32_t due = m_tick++ % 10;
        auto& phases = m_registry.storage<Phase>();
        const entt::entity* const owners = phases.data();
        std::size_t dueCount = 0;
        // Without a branch, which could not be predicted.
        eachInPages(phases, phases.size(), [&](const Phase& phase, std::size_t index) {
            m_due[dueCount] = owners[index];
            dueCount += phase.value == due ? 1 : 0;
        });
        auto& still = m_registry.storage<Still>();
        for (const entt::entity entity : std::span(m_due).first(dueCount)) {
            if (!still.remove(entity))
                still.emplace(entity);
        }
    }

    std::uint64_t digest() override
    {
        std::uint64_t sum = 0;
        for (const auto [entity, particle] : m_registry.storage<Particle>().each())
            sum += digestWithTag(particle, m_registry.all_of<Still>(entity));
        return sum;
    }

private:
    std::vector<entt::entity> m_due;
    std::uint32_t m_tick = 0;
};

template <void (*add)(Sum&, const Body&), Walk walk>
class Lookup final : public EnttSimulation {
public:
    explicit Lookup(std::uint32_t count)
    {
        const std::vector<entt::entity> entities = spawnNumbered<Body>(count);
        for (std::uint32_t i = 0; i < count; ++i)
            m_registry.emplace<Seeker>(entities[i], Sum{}, entities[targetOf(i, count)]);
    }

    void tick() override
    {
        const auto& bodies = m_registry.storage<Body>();
        each<Seeker, walk>([&](Seeker& seeker) {
            if (bodies.contains(seeker.target))
                add(seeker.sum, bodies.get(seeker.target));
        });
    }

    std::uint64_t digest() override
    {
        std::uint64_t sum = 0;
        for (const Seeker& seeker : m_registry.storage<Seeker>())
            sum += digestOfFields(seeker.sum);
        return sum;
    }
};

class Pairs final : public EnttSimulation {
public:
    explicit Pairs(std::uint32_t count)
    {
        for (const entt::entity entity : spawnNumbered<Star>(count))
            m_registry.emplace<Sum>(entity);
    }

    void tick() override
    {
        auto& stars = m_registry.storage<Star>();
        m_registry.view<Star, Sum>().each([&](const Star& star, Sum& velocity) {
            Sum pull;
            eachInPages(stars, stars.size(),
                        [&](const Star& other, std::size_t) { addPull(pull, star, other); });
            velocity.x += pull.x * dt;
            velocity.y += pull.y * dt;
        });
    }

    std::uint64_t digest() override { return digestOfStorage<Sum>(); }
};

} // namespace

template <>
std::vector<Contender> enttForms<IS_VECTORIZED>(WorkloadKind kind)
{
    using enum Walk;
    switch (kind) {
    case WorkloadKind::Particles:
        return {form<Moving<Particle, bounceWithBranches, View>>("view, branches"),
                form<Moving<Particle, bounceWithSelects, View>>("view, selects"),
                form<Moving<Particle, bounceWithBranches, Pages>>("pages, branches"),
                form<Moving<Particle, bounceWithSelects, Pages>>("pages, selects")};
    case WorkloadKind::Wide:
        return {form<Moving<Body, fallWithBranches, View>>("view, branches"),
                form<Moving<Body, fallWithBranches, Pages>>("pages, branches"),
                form<Moving<Body, fallWithSelects, Pages>>("pages, selects")};
    case WorkloadKind::Few:
        return {form<Moving<Body, slide, View>>("view"), form<Moving<Body, slide, Pages>>("pages")};
    case WorkloadKind::Frozen:
        return {form<Frozen<fallWithBranches, Group>>("group, branches"),
                form<Frozen<fallWithBranches, Pages>>("group's pages, branches"),
                form<Frozen<fallWithSelects, Pages>>("group's pages, selects")};
    case WorkloadKind::Churn: return {form<Churn<View>>("view"), form<Churn<Pages>>("pages")};
    case WorkloadKind::Toggle:
        return {form<Toggle<bounceWithBranches, View>>("view, branches"),
                form<Toggle<bounceWithBranches, Group>>("group, branches"),
                form<Toggle<bounceWithBranches, Pages>>("group's pages, branches"),
                form<Toggle<bounceWithSelects, Pages>>("group's pages, selects")};
    case WorkloadKind::Lookup2:
        return {form<Lookup<addTwoFields, View>>("view"), form<Lookup<addTwoFields, Pages>>("pages")};
    case WorkloadKind::Lookup12:
        return {form<Lookup<addTwelveFields, View>>("view"), form<Lookup<addTwelveFields, Pages>>("pages")};
    case WorkloadKind::Pairs: return {form<Pairs>("pages")};
    }
    return {};
}

} // namespace tidepool::rival
