#include "tests/core/ecs/typed/model.h"
#include "tests/support/test.h"

#include <random>

namespace tidepool::ecs::samples {
namespace {

void insist(bool holds, const char* what)
{
    if (!holds)
        throw std::logic_error(what);
}

/// Does the same random things to a world and to a model, and throws when they differ.
template <class... Types>
class Trial {
public:
    explicit Trial(unsigned seed) : m_random(seed)
    {
        forEachType([&]<class T>(int type) {
            m_model.relationships[type] = relationshipOf<T>.value_or(Relationship{});
        });
    }

    void step()
    {
        switch (below(24)) {
        case 0: insist(m_world.compact() == m_model.compact(), "compact"); break;
        case 1: save(); break;
        case 2: restore(); break;
        case 3:
        case 4: loop(0); break;
        default: change(); break;
        }
        compare();
        forEachType([&]<class T>(int type) { compareFilters<T>(type); });
        insist(m_world.validate().empty(), "the validator");
        insist(Counted::live.size() == countedIn(m_model) + (m_saved ? countedIn(m_saved->model) : 0),
               "constructors and destructors");
    }

private:
    struct Saved {
        Snapshot snapshot;
        Model model;
        std::uint64_t hash;
        Entities order;
    };

    template <class Visit>
    static void forEachType(Visit visit)
    {
        int type = 0;
        (visit.template operator()<Types>(type++), ...);
    }

    template <class T>
    static T valueOf(int number)
    {
        if constexpr (Tag<T>)
            return {};
        else
            return T{number};
    }

    template <class T>
    static int numberIn(const T& value)
    {
        if constexpr (std::is_base_of_v<Counted, T>)
            return value.number();
        else if constexpr (Tag<T>)
            return 0;
        else
            return value.points;
    }

    static std::size_t countedIn(const Model& model)
    {
        constexpr std::array isCounted{std::is_base_of_v<Counted, Types>...};
        return std::ranges::count_if(model.values,
                                     [&](const auto& entry) { return isCounted[entry.second.type]; });
    }

    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

    Entity anyEntity()
    {
        if (m_model.alive.empty() || below(10) == 0)
            return m_handles[below(m_handles.size())];
        return *std::next(m_model.alive.begin(), below(m_model.alive.size()));
    }

    void change()
    {
        const Entity entity = anyEntity();
        const int choice = below(20);
        if (choice < 3 && m_model.alive.size() < 10)
            return create();
        if (choice == 3)
            return insist(m_world.destroy(entity) == m_model.destroy(entity), "destroy");
        forEachType([&, chosen = below(sizeof...(Types))]<class T>(int type) {
            if (type == chosen && choice < 16)
                add<T>(type, entity);
            else if (type == chosen)
                remove<T>(type, entity);
        });
    }

    /// The first two types are Counted and Health.
    void create()
    {
        const bool isBare = below(2) == 0;
        const Entity entity = isBare ? m_world.create() : m_world.create(Health{2}, Counted(1));
        insist(m_model.alive.insert(entity).second, "create");
        m_handles.push_back(entity);
        for (int type = 0; !isBare && type < 2; ++type)
            m_model.add({entity, type, {}, type + 1});
    }

    template <class T>
    void add(int type, Entity entity)
    {
        const int number = Tag<T> ? 0 : below(1000);
        const Entity target = Relation<T> ? anyEntity() : Entity{};
        const auto perform = [&] {
            if constexpr (Relation<T>)
                insist(numberIn(m_world.add(entity, target, valueOf<T>(number))) == number, "link");
            else
                insist(numberIn(m_world.add(entity, valueOf<T>(number))) == number, "add");
        };
        if (!m_model.alive.contains(entity) || (Relation<T> && !m_model.alive.contains(target)))
            return insist(fails(Problem::StaleEntity, perform), "a stale handle");
        if (std::is_same_v<T, ChildOf> && m_model.leadsTo(type, target, entity))
            return insist(fails(Problem::Cycle, perform), "a cycle");
        perform();
        m_model.add({entity, type, target, number});
    }

    template <class T>
    void remove(int type, Entity entity)
    {
        if constexpr (Relation<T>) {
            if (const Entity target = anyEntity(); below(3) > 0)
                return insist(m_world.remove<T>(entity, target) == m_model.remove(type, entity, target),
                              "unlink");
        }
        insist(m_world.remove<T>(entity) == m_model.remove(type, entity, std::nullopt), "remove");
    }

    void loop(int depth)
    {
        const Entities before = m_world.with<Counted>().entities();
        auto next = before.begin();
        const auto skipGone = [&] {
            while (next != before.end() && m_model.select(0, *next, std::nullopt).empty())
                ++next;
        };
        try {
            m_world.each([&](Entity entity, const Counted& counted) {
                skipGone();
                insist(depth > 0 || (next != before.end() && *next++ == entity), "the order of a loop");
                insist(counted.number() == m_model.select(0, entity, std::nullopt).at(0).number,
                       "a parameter");
                for (int count = below(5); count > 0; --count)
                    depth == 0 && below(12) == 0 ? loop(1) : change();
                insist(counted.number() >= 0, "a reference into the loop");
                compare();
                if (below(20) == 0)
                    throw std::range_error("leave the loop");
            });
        } catch (const std::range_error&) {
            return;
        }
        skipGone();
        insist(depth > 0 || next == before.end(), "the end of a loop");
    }

    void save()
    {
        m_saved = Saved{m_world.snapshot<Types...>(), m_model, m_world.hash(), m_world.all().entities()};
    }

    void restore()
    {
        if (!m_saved || below(2) == 0)
            return;
        m_world.restore(m_saved->snapshot);
        m_model = m_saved->model;
        insist(m_world.hash() == m_saved->hash && m_world.all().entities() == m_saved->order, "restore");
    }

    void compare()
    {
        insist(m_world.entityCount() == m_model.alive.size(), "the count of entities");
        for (const Entity entity : m_handles)
            insist(m_world.isAlive(entity) == m_model.alive.contains(entity), "isAlive");
        for (const Entity entity : {anyEntity(), anyEntity()})
            forEachType([&]<class T>(int type) { compareValues<T>(type, entity); });
    }

    template <class T>
    void compareValues(int type, Entity entity)
    {
        const std::vector<Model::Held> expected = m_model.select(type, entity, std::nullopt);
        insist(m_world.has<T>(entity) != expected.empty(), "has");
        if constexpr (Relation<T>) {
            const auto isSame = [](Edge<T> edge, const Model::Held& held) {
                return edge.target == held.target && numberIn(*edge) == held.number;
            };
            insist(std::ranges::equal(m_world.edges<T>(entity), expected, isSame), "edges");
            insist(expected.empty() || isSame(m_world.first<T>(entity), expected.front()), "first");
            if constexpr (relationshipOf<T>->reverseIndex)
                compareSources<T>(type, entity);
        } else {
            insist(expected.empty() || numberIn(m_world.get<T>(entity)) == expected.front().number, "get");
        }
    }

    template <class T>
    void compareSources(int type, Entity entity)
    {
        insist(std::ranges::equal(m_world.sources<T>(entity), m_model.select(type, std::nullopt, entity), {},
                                  {}, &Model::Held::entity),
               "sources");
        std::set seen{entity};
        std::vector<Reached> found;
        m_model.traverse(type, {entity, 0}, seen, found);
        insist(m_world.traverse<T>(entity) == found, "traverse");
    }

    template <class T>
    void compareFilters(int type)
    {
        const auto holders = [&](std::optional<Entity> target) {
            std::set<Entity> entities;
            for (const Model::Held& held : m_model.select(type, std::nullopt, target))
                entities.insert(held.entity);
            return Entities(entities.begin(), entities.end());
        };
        const Entities expected = holders(std::nullopt);
        insist(sorted(m_world.with<T>().entities()) == expected, "with");
        insist(m_world.without<T>().count() == m_model.alive.size() - expected.size(), "without");
        if constexpr (Relation<T> && !relationshipOf<T>.value_or(Relationship{}).sparse) {
            const Entity target = anyEntity();
            insist(sorted(m_world.with<T>(target).entities()) == holders(target), "with a target");
        }
    }

    std::mt19937 m_random;
    World m_world;
    Model m_model;
    /// Stale ones too.
    Entities m_handles{Entity{}};
    std::optional<Saved> m_saved;
};

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    /// TEST_SEEDS=1000 looks harder.
    void aWorldAgreesWithItsModel()
    {
        const unsigned seeds = std::max(qEnvironmentVariableIntValue("TEST_SEEDS"), 8);
        for (unsigned seed = 1; seed <= seeds; ++seed) {
            int step = 0;
            try {
                Trial<Counted, Health, Wide, Frozen, ChildOf, DenseTie, SparseTie, IndexedTie,
                      SparseIndexedTie, OnlyTie, CascadingTie>
                    trial(seed);
                for (; step < 400; ++step)
                    trial.step();
            } catch (const std::exception& error) {
                QFAIL(qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(step).arg(error.what())));
            }
            QVERIFY(Counted::live.empty());
        }
    }
};

TIDEPOOL_TEST(ModelTest)

} // namespace tidepool::ecs::samples

#include "model_test.moc"
