#include "core/ecs/image/world_image.h"
#include "core/ecs/query.h"
#include "core/ecs/validator.h"
#include "core/ecs/world_hash.h"
#include "tests/core/ecs/random_steps.h"
#include "tests/core/ecs/relationships/linked_world.h"
#include "tests/support/test.h"

#include <algorithm>
#include <map>
#include <set>

namespace tidepool {
namespace {

/// What relationships should do, in the plainest terms.
struct EdgeModel {
    struct Edge {
        Entity source;
        ComponentId relationship;
        Entity target;
        std::int32_t number;
    };

    std::map<ComponentId, RelationshipTraits> traits;
    std::set<Entity> alive;
    /// By when they were linked.
    std::map<int, Edge> edges;
    int clock = 0;

    void eraseEdges(const std::function<bool(const Edge&)>& goes)
    {
        std::erase_if(edges, [&](const auto& entry) { return goes(entry.second); });
    }

    Linking link(const Edge& added)
    {
        if (!alive.contains(added.source))
            return Linking::SourceIsGone;
        if (!alive.contains(added.target))
            return Linking::TargetIsGone;
        const auto isRival = [&](const Edge& edge) {
            return edge.source == added.source && edge.relationship == added.relationship;
        };
        for (auto& [time, edge] : edges) {
            if (isRival(edge) && edge.target == added.target) {
                edge.number = added.number;
                return Linking::Done;
            }
        }
        if (traits.at(added.relationship).isExclusive)
            eraseEdges(isRival);
        edges[clock++] = added;
        return Linking::Done;
    }

    void destroy(Entity entity)
    {
        if (alive.erase(entity) == 0)
            return;
        std::vector<Entity> doomed;
        eraseEdges([&](const Edge& edge) {
            if (edge.target == entity && traits.at(edge.relationship).cascadesDelete)
                doomed.push_back(edge.source);
            return edge.source == entity ||
                   (edge.target == entity && traits.at(edge.relationship).hasReverseIndex);
        });
        for (const Entity source : doomed)
            destroy(source);
    }
};

/// Does the same to a world and to its model.
class EdgeTrial {
public:
    EdgeTrial()
    {
        for (const ComponentId kind : m_linked->kinds) {
            m_model.traits[kind] = m_linked->traitsOf(kind);
            m_linked->world.keepPrevious(kind, 2);
        }
    }

    const char* take(RandomStep step)
    {
        const auto [operation, first, second, number] = step;
        World& world = m_linked->world;
        const Entity source = pick(first);
        const Entity target = pick(second);
        const ComponentId kind = m_linked->kinds[number % m_linked->kinds.size()];
        if (operation < 30 && m_model.alive.size() < 12) {
            const Entity entity = world.spawn({{{kind, bytesOf(LabelledEdge{target, 7, Text("7")})}}});
            m_model.alive.insert(entity);
            m_model.link({entity, kind, target, 7});
            m_known.push_back(entity);
        } else if (operation < 170) {
            if (m_linked->link(source, kind, target, operation) !=
                m_model.link({source, kind, target, operation}))
                return "link gave the wrong answer";
        } else if (operation < 200 && !m_model.edges.empty()) {
            unlink(std::next(m_model.edges.begin(), first % std::ssize(m_model.edges))->second,
                   operation < 190);
        } else if (operation < 225) {
            toggle(source, number % 2 == 0 ? m_linked->rock : m_linked->marked);
        } else if (operation < 240) {
            world.destroy(source);
            m_model.destroy(source);
        } else if (operation < 245) {
            const std::size_t before = m_model.edges.size();
            m_model.eraseEdges(
                [&](const EdgeModel::Edge& edge) { return !m_model.alive.contains(edge.target); });
            if (m_linked->edges.compact() != before - m_model.edges.size())
                return "compact miscounted";
        } else if (!goesOnFromAnImage()) {
            return "a restored world differs";
        }
        return difference(kind, target);
    }

private:
    /// Mostly a live entity, else any that has lived.
    Entity pick(std::uint8_t random) const
    {
        if (random < 240 && !m_model.alive.empty())
            return *std::next(m_model.alive.begin(), random % std::ssize(m_model.alive));
        return m_known[random % m_known.size()];
    }

    void unlink(EdgeModel::Edge gone, bool isOnlyOne)
    {
        if (isOnlyOne)
            m_linked->edges.unlink(gone.source, gone.relationship, gone.target);
        else
            m_linked->world.remove(gone.source, gone.relationship);
        m_model.eraseEdges([&](const EdgeModel::Edge& edge) {
            return edge.source == gone.source && edge.relationship == gone.relationship &&
                   (!isOnlyOne || edge.target == gone.target);
        });
    }

    void toggle(Entity entity, ComponentId tag)
    {
        if (m_linked->world.has(entity, tag))
            m_linked->world.remove(entity, tag);
        else
            m_linked->world.add(entity, tag, nullptr);
    }

    bool goesOnFromAnImage()
    {
        auto restored = std::make_unique<LinkedWorld>();
        WorldImage(m_linked->world).restoreInto(restored->world, LocalFields::Include);
        const bool isSame = hashWorld(restored->world) == hashWorld(m_linked->world) &&
                            Query(restored->world, {}).entities() == Query(m_linked->world, {}).entities();
        m_linked = std::move(restored);
        return isSame;
    }

    const char* difference(ComponentId queried, Entity target) const
    {
        if (!validate(m_linked->world).empty())
            return "the world is not valid";
        if (!std::ranges::is_permutation(Query(m_linked->world, {}).entities(), m_model.alive))
            return "other entities are alive";

        std::map<std::pair<Entity, ComponentId>, std::vector<Entity>> targets;
        std::map<std::pair<Entity, ComponentId>, std::vector<Entity>> sources;
        for (const auto& [time, edge] : m_model.edges) {
            if (m_linked->numberOf(edge.source, edge.relationship, edge.target) != edge.number)
                return "a payload differs";
            targets[{edge.source, edge.relationship}].push_back(edge.target);
            sources[{edge.target, edge.relationship}].push_back(edge.source);
        }
        for (const Entity entity : m_model.alive) {
            for (const auto& [kind, traits] : m_model.traits) {
                if (m_linked->edges.targetsOf(entity, kind) != targets[{entity, kind}])
                    return "an entity's targets differ";
                if (traits.hasReverseIndex &&
                    m_linked->edges.sourcesOf(entity, kind) != sources[{entity, kind}])
                    return "an entity's sources differ";
            }
        }
        const std::vector<Entity> found =
            m_model.traits.at(queried).isSparse
                ? m_linked->edges.sourcesOf(target, queried)
                : Query(m_linked->world, {.withTargets = {{queried, target}}}).entities();
        return std::ranges::is_permutation(found, sources[{target, queried}]) ? nullptr : "a query differs";
    }

    std::unique_ptr<LinkedWorld> m_linked = std::make_unique<LinkedWorld>();
    EdgeModel m_model;
    std::vector<Entity> m_known{Entity{}};
};

} // namespace

class EdgePropertyTest : public QObject {
    Q_OBJECT

private slots:
    void randomChangesAgreeWithTheModel()
    {
        QVERIFY(holdsForRandomSteps([](std::span<const RandomStep> steps) -> const char* {
            EdgeTrial trial;
            for (const RandomStep& step : steps) {
                if (const char* failure = trial.take(step))
                    return failure;
            }
            return nullptr;
        }));
    }
};

TIDEPOOL_TEST(EdgePropertyTest)

} // namespace tidepool

#include "edge_property_test.moc"
