#include "core/runtime/natives/world_natives.h"

#include "core/runtime/context.h"
#include "core/runtime/world/session_requests.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tidepool {
namespace {

RunningWorld& ownWorld(const Context& context)
{
    return context.worlds->own();
}

ValueView viewOf(const Type* type, const void* value)
{
    return {type, static_cast<const std::byte*>(value)};
}

void countChange(Context& context, std::size_t valueSize, std::size_t changes = 1)
{
    if (!context.outbox->tally.add(changes, valueSize))
        raiseTooManyChanges(context);
}

void recordChange(Context& context, const auto& action, std::size_t valueSize = 0)
{
    context.outbox->changes.push(action);
    countChange(context, valueSize);
}

void startSession(Context& context, std::uint32_t siteIndex, const void* const* values)
{
    const Program& program = ownWorld(context).program();
    const std::vector<ComponentId>& components = program.spawnSites[siteIndex].components;
    SessionRequests& session = *context.worlds->session;
    if (components.empty() && !program.spawnSites[siteIndex].instance) {
        if (!session.startsLocally())
            session.call(SessionRequests::Start{});
        else
            context.raise("Session.Start() needs a scene, since the start scene is a local one");
        return;
    }
    SceneLoad load{.components = components, .origin = originOfSite(siteIndex)};
    for (std::size_t index = 0; index < components.size(); ++index)
        load.values.emplace_back(viewOf(program[components[index]].type, values[index]));
    session.call(SessionRequests::Start{std::move(load)});
}

Entity spawnEntity(Context& context, std::uint32_t siteIndex, const void* const* values)
{
    using Kind = Program::SpawnSite::Kind;
    RunningWorld& world = ownWorld(context);
    const Kind kind = world.program().spawnSites[siteIndex].kind;
    if (kind == Kind::Session) {
        startSession(context, siteIndex, values);
        return {};
    }

    Outbox& outbox = *context.outbox;
    const Entity entity =
        outbox.givesTemporaries ? temporaryEntity(outbox.temporaryCount++) : world.storage().reserve();
    const Entity scene = kind == Kind::Scene                   ? entity
                         : context.entityWorld == world.kind() ? world.storage().sceneOf(context.entity)
                                                               : Entity{};
    const Bundle& bundle = world.bundleOfSite(siteIndex);
    outbox.changes.stamp().origin = static_cast<std::uint32_t>(originOfSite(siteIndex));
    outbox.changes.pushSpawn(entity, scene, bundle, values);
    const std::optional<PrefabUse>& instance = world.program().spawnSites[siteIndex].instance;
    countChange(context, bundle.size, instance ? world.program().prefabs[instance->prefab].entityCount : 1);
    return entity;
}

void prefetchScenes(Context& context, const Entity* entities, const std::uint32_t* indexes,
                    std::uint32_t count)
{
    const World& world = ownWorld(context).storage();
    for (const std::uint32_t index : std::span(indexes, count))
        world.entities().prefetch(entities[index]);
    // They lie in one chunk, as far apart as their indexes.
    const Location first = world.locate(entities[*indexes]);
    if (first.chunk->hasCommonScene())
        return;
    for (const std::uint32_t index : std::span(indexes, count))
        __builtin_prefetch(first.chunk->sceneSlots() + first.row + (index - *indexes));
}

void addComponent(Context& context, code::WorldKind, Entity entity, ComponentId component, const void* value)
{
    const Type* type = ownWorld(context).program()[component].type;
    recordChange(context, change::Add{entity, component, viewOf(type, value)}, type->size);
}

void removeComponent(Context& context, code::WorldKind, Entity entity, ComponentId component)
{
    recordChange(context, change::Remove{entity, component});
}

void removeEdge(Context& context, code::WorldKind, Entity source, ComponentId relationship, const void* edge)
{
    recordChange(context,
                 change::Unlink{source, relationship, targetOfEdge(static_cast<const std::byte*>(edge))});
}

LookupTable& lookupTable(Context& context, LookupSource source, ComponentId component)
{
    static LookupTable ofNoWorld;
    RunningWorld* world = source == LookupSource::Local ? context.worlds->local : context.worlds->match;
    return world ? world->lookupTables().of(component, source == LookupSource::MatchAsTickBegan) : ofNoWorld;
}

bool fillLookupEntry(Context&, LookupTable& table, ChunkId chunk)
{
    return LookupTables::fillEntry(table, chunk);
}

bool hasComponent(Context& context, code::WorldKind kind, Entity entity, ComponentId component)
{
    const RunningWorld* world = (*context.worlds)[kind];
    return world && world->storage().has(entity, component);
}

bool readComponent(Context& context, code::WorldKind kind, Entity entity, ComponentId component, void* value)
{
    const RunningWorld* world = (*context.worlds)[kind];
    return world && world->storage().read(entity, component, static_cast<std::byte*>(value));
}

bool readPrevious(Context& context, code::WorldKind, Entity entity, ComponentId component, void* value)
{
    const RunningWorld* match = context.worlds->match;
    return match && match->storage().readPrevious(entity, component, static_cast<std::byte*>(value));
}

void writeComponent(Context& context, code::WorldKind, Entity entity, ComponentId component,
                    const void* value)
{
    ownWorld(context).storage().set(entity, component, static_cast<const std::byte*>(value));
}

void sendEvent(Context& context, EventId id, bool hasTarget, Entity target, const void* value)
{
    const Program::Event& event = ownWorld(context).program()[id];
    const ValueView payload = viewOf(event.type, value);
    if (!event.isCommand)
        recordChange(context, change::Send{id, hasTarget, target, payload}, event.type->size);
    else if (context.worlds->match && !context.worlds->session->send({id, hasTarget, target, Value(payload)}))
        context.raise(fmt::format("{} commands are waiting for the match, which takes {} each tick",
                                  SessionRequests::commandLimit, SessionRequests::commandsPerTick));
}

void destroyEntity(Context& context, Entity entity)
{
    recordChange(context, change::Destroy{entity});
}

void clearFlags(Context&, change::Batch::Flags* flags, std::uint32_t begin, std::uint32_t end)
{
    std::fill(flags + begin - begin % rowsPerMaskWord, flags + maskWordsFor(end) * rowsPerMaskWord, 0);
}

change::Batch::Kind kindOf(const FlaggedChange& flagged, const Program& program)
{
    if (flagged.verb == FlaggedChange::Verb::Add)
        return change::Add{{}, flagged.component, viewOf(program[flagged.component].type, flagged.value)};
    if (flagged.verb == FlaggedChange::Verb::Remove)
        return change::Remove{{}, flagged.component};
    return change::Destroy{};
}

void recordFlagged(Context& context, const change::Batch::Flags* flags, std::uint32_t begin,
                   std::uint32_t end, const Entity* entities, const FlaggedChange* changes,
                   std::uint32_t count)
{
    if (begin == end)
        return;
    std::array<change::Batch::Kind, change::Batch::mostKinds> kinds;
    for (std::uint32_t index = 0; index < count; ++index)
        kinds[index] = kindOf(changes[index], ownWorld(context).program());
    const Chunk& chunk = *ownWorld(context).storage().locate(entities[begin]).chunk;
    if (context.outbox->changes.pushFlagged(std::span(kinds).first(count), chunk, flags, begin, end))
        countChange(context, 0);
}

void setEntityParent(Context& context, Entity child, Entity parent, bool worldPositionStays)
{
    recordChange(context, change::SetParent{child, parent, worldPositionStays});
}

void snapEntity(Context& context, Entity entity)
{
    recordChange(context, change::Snap{entity});
}

void snapSingleton(Context& context, SingletonId singleton)
{
    recordChange(context, change::SnapSingleton{singleton});
}

void snapField(Context& context, Entity entity, ComponentId component, std::uint32_t field)
{
    recordChange(context, change::SnapField{entity, component, field});
}

void snapSingletonField(Context& context, SingletonId singleton, std::uint32_t field)
{
    recordChange(context, change::SnapSingleton{singleton, field});
}

void unloadScene(Context& context, Entity scene)
{
    recordChange(context, change::Unload{scene});
}

std::int32_t matchSeed(Context& context)
{
    return (context.worlds->match ? context.worlds->match : context.worlds->local)->seed();
}

float frameSeconds(Context& context)
{
    RunningWorld& local = *context.worlds->local;
    return local.singletonAs<prelude::Frame>(local.builtIns().frame).dt;
}

template <auto field>
auto sessionField(Context& context)
{
    RunningWorld& local = *context.worlds->local;
    return local.singletonAs<prelude::Session>(local.builtIns().session).*field;
}

template <prelude::DisconnectReason reason>
void stopSession(Context& context)
{
    context.worlds->session->call(SessionRequests::Stop{reason});
}

} // namespace

void raiseTooManyChanges(Context& context)
{
    const std::string amount = context.outbox->tally.hasTooMany()
                                   ? fmt::format("{}", ChangeTally::mostChanges)
                                   : fmt::format("{} GiB of", ChangeTally::mostValueBytes >> 30);
    context.raise(fmt::format("over {} spawns, changes and events are waiting: is this endless?", amount));
}

void addWorldNatives(Natives& natives)
{
    natives.add(helper::spawn, spawnEntity);
    natives.add(helper::prefetchScenes, prefetchScenes);
    natives.add(helper::addComponent, addComponent);
    natives.add(helper::removeComponent, removeComponent);
    natives.add(helper::removeEdge, removeEdge);
    natives.add(helper::lookupTable, lookupTable);
    natives.add(helper::fillLookupEntry, fillLookupEntry);
    natives.add(helper::hasComponent, hasComponent);
    natives.add(helper::readComponent, readComponent);
    natives.add(helper::readPrevious, readPrevious);
    natives.add(helper::writeComponent, writeComponent);
    natives.add(helper::send, sendEvent);
    natives.add(helper::clearFlags, clearFlags);
    natives.add(helper::recordFlagged, recordFlagged);

    natives.add(helper::destroy, destroyEntity);
    natives.add("Entity.SetParent", setEntityParent);
    natives.add("Entity.Snap", snapEntity);
    natives.add("SnapSingleton", snapSingleton);
    natives.add("SnapField", snapField);
    natives.add("SnapSingletonField", snapSingletonField);
    natives.add("Scene.Unload", unloadScene);
    natives.add("Random.seed", matchSeed);
    natives.add("Frame.dt", frameSeconds);
    natives.add("Session.state", sessionField<&prelude::Session::state>);
    natives.add("Session.player", sessionField<&prelude::Session::player>);
    natives.add("Session.server", sessionField<&prelude::Session::server>);
    natives.add("Session.Leave", stopSession<prelude::DisconnectReason::Left>);
    natives.add("Session.End", stopSession<prelude::DisconnectReason::Ended>);
}

} // namespace tidepool
