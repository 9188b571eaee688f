#include "tests/bench/rivals/forms.h"
#include "tests/bench/rivals/rules.h"

namespace tidepool::rival {
namespace {

template <class Item>
std::vector<Item> numberedItems(std::uint32_t count)
{
    std::vector<Item> items(count);
    for (std::uint32_t i = 0; i < count; ++i)
        items[i] = Item::numbered(i);
    return items;
}

template <class Item>
std::uint64_t digestOfAll(const std::vector<Item>& items)
{
    std::uint64_t sum = 0;
    for (const Item& item : items)
        sum += digestOfFields(item);
    return sum;
}

template <class Item, void (*step)(Item&)>
class MovingArray final : public Simulation {
public:
    explicit MovingArray(std::uint32_t count) : m_items(numberedItems<Item>(count)) {}

    void tick() override
    {
        for (Item& item : m_items)
            step(item);
    }

    std::uint64_t digest() override { return digestOfAll(m_items); }

private:
    std::vector<Item> m_items;
};

template <void (*step)(Body&)>
class FrozenArrays final : public Simulation {
public:
    explicit FrozenArrays(std::uint32_t count)
    {
        m_frozen.reserve(count);
        for (std::uint32_t i = 0; i < count; ++i)
            (isFrozen(i) ? m_frozen : m_moving).push_back(Body::numbered(i));
    }

    void tick() override
    {
        for (Body& body : m_moving)
            step(body);
    }

    std::uint64_t digest() override { return digestOfAll(m_moving) + digestOfAll(m_frozen); }

private:
    std::vector<Body> m_moving;
    std::vector<Body> m_frozen;
};

class ChurnArray final : public Simulation {
public:
    explicit ChurnArray(std::uint32_t count) : m_perTick(count) {}

    void tick() override
    {
        // Backwards, so that the one that fills a gap has flown already.
        for (std::size_t i = m_sparks.size(); i-- > 0;) {
            fly(m_sparks[i]);
            if (m_sparks[i].life <= 0) {
                m_sparks[i] = m_sparks.back();
                m_sparks.pop_back();
            }
        }
        for (std::uint32_t j = 0; j < m_perTick; ++j)
            m_sparks.push_back(Spark::numbered(m_spawned++));
    }

    std::uint64_t digest() override { return digestOfAll(m_sparks); }

private:
    std::uint32_t m_perTick;
    std::uint32_t m_spawned = 0;
    std::vector<Spark> m_sparks;
};

template <void (*step)(Particle&)>
class ToggleArray final : public Simulation {
public:
    explicit ToggleArray(std::uint32_t count) : m_items(numberedItems<Item>(count)) {}

    void tick() override
    {
        const std::uint32_t due = m_tick++ % 10;
        for (Item& item : m_items) {
            if (!item.isResting)
                step(item.particle);
            item.isResting = item.isResting != (item.phase == due);
        }
    }

    std::uint64_t digest() override
    {
        std::uint64_t sum = 0;
        for (const Item& item : m_items)
            sum += digestWithTag(item.particle, item.isResting);
        return sum;
    }

private:
    struct Item {
        Particle particle;
        std::uint32_t phase;
        bool isResting;

        static Item numbered(std::uint32_t i)
        {
            return {Particle::numbered(i), phaseOf(i), startsResting(i)};
        }
    };

    std::vector<Item> m_items;
    std::uint32_t m_tick = 0;
};

template <void (*add)(Sum&, const Body&)>
class LookupArrays final : public Simulation {
public:
    explicit LookupArrays(std::uint32_t count) : m_bodies(numberedItems<Body>(count)), m_sums(count)
    {
        for (std::uint32_t i = 0; i < count; ++i)
            m_targets.push_back(targetOf(i, count));
    }

    void tick() override
    {
        for (std::size_t i = 0; i < m_sums.size(); ++i) {
            if (m_targets[i] < m_bodies.size())
                add(m_sums[i], m_bodies[m_targets[i]]);
        }
    }

    std::uint64_t digest() override { return digestOfAll(m_sums); }

private:
    std::vector<Body> m_bodies;
    std::vector<Sum> m_sums;
    std::vector<std::uint32_t> m_targets;
};

class PairArrays final : public Simulation {
public:
    explicit PairArrays(std::uint32_t count) : m_stars(numberedItems<Star>(count)), m_velocities(count) {}

    void tick() override
    {
        for (std::size_t i = 0; i < m_stars.size(); ++i) {
            Sum pull;
            for (const Star& other : m_stars)
                addPull(pull, m_stars[i], other);
            m_velocities[i].x += pull.x * dt;
            m_velocities[i].y += pull.y * dt;
        }
    }

    std::uint64_t digest() override { return digestOfAll(m_velocities); }

private:
    std::vector<Star> m_stars;
    std::vector<Sum> m_velocities;
};

} // namespace

template <>
std::vector<Contender> arrayForms<IS_VECTORIZED>(WorkloadKind kind)
{
    switch (kind) {
    case WorkloadKind::Particles:
        return {form<MovingArray<Particle, bounceWithBranches>>("array, branches"),
                form<MovingArray<Particle, bounceWithSelects>>("array, selects")};
    case WorkloadKind::Wide:
        return {form<MovingArray<Body, fallWithBranches>>("array, branches"),
                form<MovingArray<Body, fallWithSelects>>("array, selects")};
    case WorkloadKind::Few: return {form<MovingArray<Body, slide>>("array")};
    case WorkloadKind::Frozen:
        return {form<FrozenArrays<fallWithBranches>>("array, branches"),
                form<FrozenArrays<fallWithSelects>>("array, selects")};
    case WorkloadKind::Churn: return {form<ChurnArray>("array")};
    case WorkloadKind::Toggle:
        return {form<ToggleArray<bounceWithBranches>>("array, branches"),
                form<ToggleArray<bounceWithSelects>>("array, selects")};
    case WorkloadKind::Lookup2: return {form<LookupArrays<addTwoFields>>("array")};
    case WorkloadKind::Lookup12: return {form<LookupArrays<addTwelveFields>>("array")};
    case WorkloadKind::Pairs: return {form<PairArrays>("array")};
    }
    return {};
}

} // namespace tidepool::rival
