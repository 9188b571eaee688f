#include "core/runtime/execution/event_handlers.h"

#include "core/runtime/execution/player_inputs.h"

#include <fmt/format.h>

#include <utility>

namespace tidepool {

EventHandlers::EventHandlers(CodeHost& host, RunningWorld& world, Context& context,
                             const PlayerInputs* inputs)
    : m_host(host), m_world(world), m_context(context), m_inputs(inputs)
{
    const bool isLocal = world.kind() == code::WorldKind::Local;
    for (const Program::Event& event : host.program().events) {
        std::vector<Handler*>& handlers = m_audiences.emplace_back().handlers;
        for (const code::Routine* routine : event.handlers) {
            if (routine->world == world.kind() && routine->isLocalCode == isLocal)
                handlers.push_back(&m_handlers.emplace_back(host, *routine, *context.worlds));
        }
    }
    setListener(nullptr);
}

void EventHandlers::setListener(EventListener* listener)
{
    m_listener = listener;
    m_areRemovalsHeard = listener && listener->caresAboutRemovals();
    for (std::uint32_t event = 0; Audience & audience : m_audiences) {
        audience.hasListener = listener && listener->caresAbout(EventId{event++});
        audience.isAnyone = audience.hasListener || !audience.handlers.empty();
    }
}

bool EventHandlers::dispatch(const change::Send& event, std::uint32_t depth)
{
    if (event.hasTarget && !m_world.storage().isAlive(event.target))
        return true;
    const Audience& audience = m_audiences[static_cast<std::size_t>(event.event)];
    for (Handler* handler : audience.handlers) {
        const code::Routine& routine = handler->bound.routine();
        if (routine.isPerEntity && !handler->bound.rows().includes(event.target))
            continue;
        if (depth >= cascadeLimit) {
            failCascade(routine, depth);
            return false;
        }
        m_world.outbox().changes.setStamp({.depth = depth + 1});
        if (!run(*handler, event))
            return false;
    }
    if (audience.hasListener)
        m_listener->hear(event);
    return true;
}

std::vector<std::uint32_t> EventHandlers::runCounts() const
{
    std::vector<std::uint32_t> counts;
    counts.reserve(m_handlers.size());
    for (const Handler& handler : m_handlers)
        counts.push_back(handler.tickOfLastRun == m_world.tick() ? handler.runsInThatTick : 0);
    return counts;
}

void EventHandlers::setRunCounts(std::span<const std::uint32_t> counts)
{
    for (auto count = counts.begin(); Handler & handler : m_handlers) {
        handler.tickOfLastRun = m_world.tick();
        handler.runsInThatTick = *count++;
    }
}

bool EventHandlers::run(Handler& handler, const change::Send& event)
{
    using Kind = code::RoutineParameter::Kind;
    static constexpr std::byte noFields{};

    const Profiler::HandlerRun timing(m_host.profiler());
    BoundRoutine& bound = handler.bound;
    const Location target = m_world.storage().locate(event.target);
    bound.bindValue(Kind::Payload, event.value.bytes ? event.value.bytes : &noFields);
    bound.bindValue(Kind::Sender, &event.sender);
    bindPlayer(bound, target);
    bound.refreshQueries();
    if (bound.routine().isPerEntity)
        bound.rows().pointAt(*target.chunk, bound.pointers());

    if (std::exchange(handler.tickOfLastRun, m_world.tick()) != m_world.tick())
        handler.runsInThatTick = 0;
    m_context.randomSeed = bound.randomSeed(m_world, handler.runsInThatTick++);
    m_context.entity = event.target;
    m_context.entityWorld = m_world.kind();
    return m_host.run(m_context, bound.routine(), bound.pointers().data(), target.row, target.row + 1);
}

void EventHandlers::bindPlayer(BoundRoutine& bound, Location target) const
{
    if (!m_inputs)
        return;
    const PlayerInputs::Player& player =
        m_inputs->of(target ? m_world.ownerOf(*target.chunk, target.row) : 0);
    bound.bindValue(code::RoutineParameter::Kind::Input, player.history.bytes());
    bound.bindValue(code::RoutineParameter::Kind::Devices, &player.devices);
}

void EventHandlers::failCascade(const code::Routine& handler, std::uint32_t depth)
{
    m_host.fail({.kind = GameFault::Kind::EndlessEvents,
                 .range = handler.declaredAt,
                 .reason = fmt::format("an endless chain of events: {} is {} deep in one {}",
                                       m_host.program()[handler.event].type->name, depth,
                                       handler.isLocalCode ? "frame" : "tick"),
                 .circumstances = describeCircumstances(m_context, handler)});
}

} // namespace tidepool
