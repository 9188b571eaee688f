#include "editor/project/edges/edge_watch.h"

#include "core/authoring/scenes/edge_edits.h"
#include "core/runtime/game.h"
#include "core/runtime/world/running_world.h"
#include "editor/project/edges/edge_commands.h"
#include "editor/project/workspace.h"

#include <algorithm>

namespace tidepool {
namespace {

using Reach = EdgeQuery::Reach;

/// An empty group for each relationship that is asked for.
std::map<ComponentId, EdgeGroup> groupsFor(const EdgeQuery& query, const Program& program)
{
    std::map<ComponentId, EdgeGroup> groups;
    for (const ComponentId id : relationshipsOf(program)) {
        if (query.relationship.empty() || query.relationship == program[id].type->name)
            groups[id] = {program[id].type->name, *program[id].relationship};
    }
    return groups;
}

std::vector<EdgeGroup> filledOf(std::map<ComponentId, EdgeGroup> groups)
{
    std::vector<EdgeGroup> filled;
    for (auto& [id, group] : groups) {
        if (group.count > 0)
            filled.push_back(std::move(group));
    }
    return filled;
}

/// Runs on the game's thread.
class LiveEdgeFinder {
public:
    LiveEdgeFinder(const EdgeQuery& query, const RunningWorld& world, std::span<const EntityRef> entities,
                   std::optional<EntityRef> writtenRoot)
        : m_query(query), m_world(world)
    {
        for (const EntityRef entity : entities) {
            if (entity.world == world.kind() && world.storage().isAlive(entity.entity))
                m_entities.insert(entity.entity);
        }
        if (writtenRoot && writtenRoot->world == world.kind())
            m_writtenRoot = writtenRoot->entity;
    }

    void find(ComponentId id, EdgeGroup& group) const
    {
        const EdgeTable& edges = m_world.storage().relationships()[id].edges;
        if (edges.size() == 0 || (m_query.reach != Reach::All && m_entities.empty()))
            return;
        if (m_query.reach == Reach::All)
            return scan(edges, [&](EdgeTable::Id edge) { add(edges, edge, group); });
        if (m_query.reach != Reach::Incoming)
            findOutgoing(edges, group);
        if (m_query.reach != Reach::Outgoing)
            findIncoming(edges, group);
    }

private:
    template <class Visit>
    void scan(const EdgeTable& edges, const Visit& visit) const
    {
        const World& storage = m_world.storage();
        for (std::uint32_t slot = 0; slot < storage.entities().slotCount(); ++slot) {
            const Entity source = storage.entities().inSlot(slot);
            if (!storage.isAlive(source))
                continue;
            for (EdgeTable::Id edge = edges.firstFrom(source); edge; edge = edges.nextFrom(edge))
                visit(edge);
        }
    }

    void findOutgoing(const EdgeTable& edges, EdgeGroup& group) const
    {
        for (const Entity source : m_entities) {
            for (EdgeTable::Id edge = edges.firstFrom(source); edge; edge = edges.nextFrom(edge))
                add(edges, edge, group);
        }
    }

    void findIncoming(const EdgeTable& edges, EdgeGroup& group) const
    {
        const auto addOnce = [&](EdgeTable::Id edge) {
            if (m_query.reach == Reach::Incoming || !m_entities.contains(edges.source(edge)))
                add(edges, edge, group);
        };
        if (!edges.traits().hasReverseIndex)
            return scan(edges, [&](EdgeTable::Id edge) {
                if (m_entities.contains(edges.target(edge)))
                    addOnce(edge);
            });
        for (const Entity target : m_entities) {
            for (EdgeTable::Id edge = edges.firstTo(target); edge; edge = edges.nextTo(edge))
                addOnce(edge);
        }
    }

    void add(const EdgeTable& edges, EdgeTable::Id edge, EdgeGroup& group) const
    {
        if (!isWritten(edges.source(edge)) && group.count++ < m_query.most)
            group.edges.push_back({EntityRef{m_world.kind(), edges.source(edge)},
                                   EntityRef{m_world.kind(), edges.target(edge)}});
    }

    bool isWritten(Entity entity) const
    {
        if (m_writtenRoot.isNull() || m_world.storage().sceneOf(entity) != m_writtenRoot)
            return false;
        const std::optional<AuthoredEntity>& own = m_world.provenanceOf(entity).authored;
        const std::optional<AuthoredEntity>& root = m_world.provenanceOf(m_writtenRoot).authored;
        return own && root && own->prefab == root->prefab;
    }

    const EdgeQuery& m_query;
    const RunningWorld& m_world;
    std::set<Entity> m_entities;
    Entity m_writtenRoot;
};

} // namespace

EdgeWatch::EdgeWatch(Workspace& workspace) : m_workspace(workspace), m_poll(workspace.game())
{
    const auto followAll = [this] {
        // A gesture only sets values, and its end is announced too.
        if (m_workspace.editing().isInGesture())
            return;
        readText();
        askGame();
        publish();
    };
    connect(&workspace.documents(), &Documents::changed, this, followAll);
    connect(&workspace.scene(), &OpenScene::changed, this, followAll);
    connect(&workspace.game(), &RunningGame::stateChanged, this, followAll);
    connect(&workspace.game(), &RunningGame::updated, this, &EdgeWatch::askGame);
}

void EdgeWatch::watch(const EdgeQuery& query)
{
    if (m_query == query)
        return;
    // A longer list of the same edges takes the place of the shorter when it comes.
    if (m_query)
        m_query->most = query.most;
    if (std::exchange(m_query, query) != query)
        m_ofGame.clear();
    m_asked.reset();
    readText();
    askGame();
    publish();
}

void EdgeWatch::stop()
{
    m_poll.stop();
    m_query.reset();
    m_asked.reset();
    m_ofText.clear();
    m_ofGame.clear();
    publish();
}

void EdgeWatch::readText()
{
    m_ofText.clear();
    if (!m_query || m_workspace.game().state() != PlayState::Stopped)
        return;
    const authoring::SceneReader& reader = m_workspace.reader();
    std::map<ComponentId, EdgeGroup> groups = groupsFor(*m_query, reader.program());
    const std::optional<authoring::EntityPath> path = m_workspace.scene().root();
    const std::optional<authoring::Node> root = path && !groups.empty() ? reader.find(*path) : std::nullopt;
    if (!root)
        return;
    const std::set<Selectable> entities(m_query->entities.begin(), m_query->entities.end());
    const Reach reach = m_query->reach;
    for (authoring::AuthoredLink& link : linksUnder(reader, *root)) {
        EdgeGroup::Ends ends{std::move(link.source), std::move(link.target)};
        const bool isWanted = reach == Reach::All ||
                              (reach != Reach::Incoming && entities.contains(ends.source)) ||
                              (reach != Reach::Outgoing && entities.contains(ends.target));
        const auto group = groups.find(link.relationship);
        if (isWanted && group != groups.end() && group->second.count++ < m_query->most)
            group->second.edges.push_back(std::move(ends));
    }
    m_ofText = filledOf(std::move(groups));
}

void EdgeWatch::askGame()
{
    if (!m_query)
        return;
    const std::shared_ptr<const Program>& shown = m_workspace.game().report().program;
    if (!shown || relationshipsOf(*shown).empty()) {
        m_poll.stop();
        m_asked.reset();
        m_ofGame.clear();
        return publish();
    }
    const OpenScene& scene = m_workspace.scene();
    Asked asked;
    for (const Selectable& item : m_query->entities) {
        if (const std::optional<EntityRef> entity = scene.entityOf(item))
            asked.entities.push_back(*entity);
    }
    if (const auto root = scene.root(); root && m_workspace.game().state() == PlayState::Stopped)
        asked.writtenRoot = scene.entityOf(*root);
    if (m_asked == asked)
        return;
    // What the game had as it played is not to be listed beside what the text has.
    if (m_asked && !m_asked->writtenRoot && asked.writtenRoot)
        m_ofGame.clear();
    m_asked = asked;

    const auto question = [query = EdgeQuery{m_query->reach, {}, m_query->relationship, m_query->most},
                           asked](Game& game, const std::shared_ptr<const Program>& program) {
        std::map<ComponentId, EdgeGroup> groups = groupsFor(query, *program);
        for (const RunningWorld* world : {game.worlds().match, game.worlds().local}) {
            if (!world)
                continue;
            const LiveEdgeFinder finder(query, *world, asked.entities, asked.writtenRoot);
            for (auto& [id, group] : groups) {
                if ((*program)[id].isLocal == (world->kind() == code::WorldKind::Local))
                    finder.find(id, group);
            }
        }
        return filledOf(std::move(groups));
    };
    m_poll.start(question, [this](std::vector<EdgeGroup> groups) {
        m_ofGame = std::move(groups);
        publish();
    });
}

void EdgeWatch::publish()
{
    std::vector<EdgeGroup> groups = m_ofText;
    for (const EdgeGroup& live : m_ofGame) {
        const auto written = std::ranges::find(groups, live.relationship, &EdgeGroup::relationship);
        if (written == groups.end()) {
            groups.push_back(live);
            continue;
        }
        written->edges.insert(written->edges.end(), live.edges.begin(), live.edges.end());
        written->edges.resize(std::min(written->edges.size(), m_query->most));
        written->count += live.count;
    }
    std::ranges::stable_sort(groups, {},
                             [](const EdgeGroup& group) { return lastPartOf(group.relationship); });
    if (groups == m_groups)
        return;
    m_groups = std::move(groups);
    emit changed();
}

} // namespace tidepool
