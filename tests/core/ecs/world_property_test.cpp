#include "core/ecs/query.h"
#include "core/ecs/validator.h"
#include "tests/core/ecs/random_steps.h"
#include "tests/core/ecs/sample_world.h"
#include "tests/support/test.h"

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

/// What a world should do, in the plainest terms.
struct WorldModel {
    struct Number {
        std::int32_t current;
        std::int32_t previous;
    };
    struct Record {
        std::map<ComponentId, Number> components;
        Entity scene;
        Entity parent;
        std::vector<Entity> children;
    };

    std::map<Entity, Record> records;
    std::vector<Entity> freed;
    std::uint32_t slotCount = 0;

    Entity spawn()
    {
        Entity entity = Entity::of(slotCount, 1);
        if (freed.empty()) {
            ++slotCount;
        } else {
            entity.bits = freed.back().bits + 2;
            freed.pop_back();
        }
        records[entity] = {};
        return entity;
    }

    std::vector<Entity> treeOf(Entity root) const
    {
        std::vector<Entity> tree;
        for (const Entity child : records.at(root).children)
            std::ranges::copy(treeOf(child), std::back_inserter(tree));
        tree.push_back(root);
        return tree;
    }

    void destroy(Entity root)
    {
        setParent(root, {});
        for (const Entity entity : treeOf(root)) {
            records.erase(entity);
            freed.push_back(entity);
            for (auto& [other, record] : records)
                record.scene = record.scene == entity ? Entity{} : record.scene;
        }
    }

    Linking setParent(Entity child, Entity parent)
    {
        if (!records.contains(child))
            return Linking::SourceIsGone;
        Record& record = records.at(child);
        if (!parent.isNull()) {
            const std::vector<Entity> tree = treeOf(child);
            if (!records.contains(parent))
                return Linking::TargetIsGone;
            if (record.scene == child)
                return Linking::SourceIsScene;
            if (std::ranges::count(tree, parent) > 0)
                return Linking::WouldFormCycle;
            if (const Entity scene = records.at(parent).scene; scene != record.scene)
                std::ranges::for_each(tree, [&](Entity entity) { records.at(entity).scene = scene; });
        }
        if (record.parent != parent && !record.parent.isNull())
            std::erase(records.at(record.parent).children, child);
        if (record.parent != parent && !parent.isNull())
            records.at(parent).children.push_back(child);
        record.parent = parent;
        return Linking::Done;
    }
};

/// Does the same to a world and to its model.
class WorldTrial {
public:
    WorldTrial()
    {
        for (const ComponentId component : {m_sample.body, m_sample.stunned})
            m_world.keepPrevious(component, 0);
        m_world.keepPrevious(m_sample.stunned, 1);
        for (const Filter& filter : m_filters)
            m_queries.emplace_back(m_world, filter);
    }

    const char* take(RandomStep step)
    {
        const auto [operation, first, second, number] = step;
        const Entity entity = pick(first);
        const auto component = static_cast<ComponentId>(second % componentCount);
        if (operation < 50) {
            if (!spawn(second, number,
                       first % 8 == 0 ? std::nullopt : std::optional(m_world.sceneOf(entity))))
                return "a new entity got the wrong handle";
        } else if (operation < 120) {
            add(entity, component, number);
        } else if (operation < 160) {
            m_world.remove(entity, component);
            if (m_model.records.contains(entity))
                m_model.records.at(entity).components.erase(component);
        } else if (operation < 190) {
            m_world.destroy(entity);
            if (m_model.records.contains(entity))
                m_model.destroy(entity);
        } else if (operation < 240) {
            if (m_world.setParent(entity, pick(second)) != m_model.setParent(entity, pick(second)))
                return "setParent gave the wrong answer";
        } else {
            beginTick();
        }
        return difference();
    }

private:
    static constexpr std::uint32_t componentCount = 5;

    static Labelled valueOf(std::int32_t number) { return {number, Text(std::to_string(number))}; }

    /// Mostly a live entity, else a dead one or null.
    Entity pick(std::uint8_t random) const
    {
        if (random < 224 && !m_model.records.empty())
            return std::next(m_model.records.begin(), random % std::ssize(m_model.records))->first;
        return random < 240 || m_model.freed.empty() ? Entity{}
                                                     : m_model.freed[random % m_model.freed.size()];
    }

    /// With no scene given, the entity is its own.
    bool spawn(std::uint8_t componentBits, std::int32_t number, std::optional<Entity> scene)
    {
        const Labelled value = valueOf(number);
        const Entity expected = m_model.spawn();
        WorldModel::Record& record = m_model.records.at(expected);
        record.scene = scene.value_or(expected);
        std::vector<ComponentValue> values;
        for (std::uint32_t index = 0; index < componentCount; ++index) {
            if (componentBits >> index & 1) {
                values.push_back({ComponentId{index}, bytesOf(value)});
                record.components[ComponentId{index}] = {number, number};
            }
        }
        return m_world.spawn(values, record.scene) == expected;
    }

    void add(Entity entity, ComponentId component, std::int32_t number)
    {
        m_world.add(entity, component, bytesOf(valueOf(number)));
        if (m_model.records.contains(entity)) {
            auto& components = m_model.records.at(entity).components;
            components.try_emplace(component, WorldModel::Number{number, number}).first->second.current =
                number;
        }
    }

    void beginTick()
    {
        m_world.beginTick();
        for (auto& [entity, record] : m_model.records) {
            for (auto& [component, number] : record.components)
                number.previous = number.current;
        }
    }

    const char* difference()
    {
        if (!validate(m_world).empty())
            return "the world is not valid";
        if (m_world.entityCount() != m_model.records.size())
            return "the number of entities differs";
        for (const auto& [entity, record] : m_model.records) {
            if (m_world.childrenOf(entity) != record.children || m_world.sceneOf(entity) != record.scene)
                return "an entity's children or scene differ";
            if (!hasSameComponents(entity, record))
                return "an entity's components differ";
        }
        for (std::size_t index = 0; index < m_filters.size(); ++index) {
            if (!findsTheSame(m_queries[index], m_filters[index]))
                return "a query differs";
        }
        return nullptr;
    }

    bool hasSameComponents(Entity entity, const WorldModel::Record& record) const
    {
        const auto isSame = [&](ComponentId component, const auto& entry) {
            const auto& [expected, number] = entry;
            if (component != expected || m_world.typeOf(component).leaves.empty())
                return component == expected;
            Labelled value;
            m_world.read(entity, component, reinterpret_cast<std::byte*>(&value));
            const std::int32_t previous = component == m_sample.health ? number.current : number.previous;
            return value.number == number.current && value.label.view() == std::to_string(number.current) &&
                   m_sample.previousNumber(entity, component) == previous;
        };
        return std::ranges::equal(m_world.componentsOf(entity), record.components, isSame);
    }

    bool findsTheSame(Query& query, const Filter& filter) const
    {
        std::vector<Entity> expected;
        for (const auto& entry : m_model.records) {
            const auto has = [&](ComponentId component) {
                return entry.second.components.contains(component);
            };
            const bool passes =
                std::ranges::all_of(filter.with, has) && std::ranges::none_of(filter.without, has);
            if (query.matches(entry.first) != passes)
                return false;
            if (passes)
                expected.push_back(entry.first);
        }
        query.refresh();
        std::vector<Entity> found = query.entities();
        std::ranges::sort(found);
        return found == expected && query.count() == expected.size();
    }

    SampleWorld m_sample;
    World& m_world = m_sample.world;
    WorldModel m_model;
    std::vector<Filter> m_filters{
        {{m_sample.body}, {m_sample.rock}},
        {{m_sample.health, m_sample.stunned}, {m_sample.marked}},
        {{}, {m_sample.stunned}},
    };
    std::vector<Query> m_queries;
};

} // namespace

class WorldPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void randomChangesAgreeWithTheModel()
    {
        QVERIFY(holdsForRandomSteps([](std::span<const RandomStep> steps) -> const char* {
            WorldTrial trial;
            for (const RandomStep& step : steps) {
                if (const char* failure = trial.take(step))
                    return failure;
            }
            return nullptr;
        }));
    }
};

TIDEPOOL_TEST(WorldPropertyTest)

} // namespace tidepool

#include "world_property_test.moc"
