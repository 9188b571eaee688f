#include "core/runtime/local/session.h"

#include "core/base/overloaded.h"

#include <random>

namespace tidepool {

int chooseSeed(std::optional<int> seed)
{
    return seed ? *seed : static_cast<int>(std::random_device()() >> 1);
}

Session::Session(CodeHost& host, Scheduler& scheduler, LocalWorld& local, InputState& input,
                 SceneId startScene, std::optional<int> seed)
    : m_host(host),
      m_scheduler(scheduler),
      m_local(local),
      m_input(input),
      m_startScene(startScene),
      m_seed(seed),
      m_matchTakesDevices(matchTakesDevices(host.program())),
      m_readsDevices(m_matchTakesDevices || local.sampleTakesDevices()),
      m_clock(host.program().settings.tickRate)
{}

Views& Session::views()
{
    if (!m_views)
        m_views = std::make_unique<Views>(m_host, m_local.context(), m_input);
    return *m_views;
}

void Session::start()
{
    if (!m_local.requests().startsLocally())
        m_local.requests().call(SessionRequests::Start{});
    settle();
}

void Session::tick(bool isHeard)
{
    if (!m_match || m_match->isOver() || m_host.fault())
        return;
    m_host.profiler().beginTick(m_match->world().tick());
    runTick(isHeard);
    m_host.profiler().endTick();
}

void Session::runTick(bool isHeard)
{
    const std::optional<Devices> devices =
        m_readsDevices ? std::optional(m_input.takeSample()) : std::nullopt;
    if (!m_local.sample(devices ? &*devices : nullptr, m_tickInput.input))
        return;
    if (m_matchTakesDevices)
        m_tickInput.devices = devices;
    m_local.requests().takeCommands(m_tickInput.commands);

    m_match->setListener(isHeard ? m_heard.get() : nullptr);
    m_match->tick(m_tickInput);
    m_heard->endTick();
}

bool Session::deliverEvents()
{
    if (m_host.fault() || (m_heard && !m_heard->deliver()))
        return false;
    if (m_match && m_match->isOver())
        leave(prelude::DisconnectReason::Ended);
    return true;
}

void Session::settle()
{
    if (!m_local.settle())
        return;
    const std::optional<SessionRequests::Call> call = m_local.requests().takeCall();
    if (!call)
        return;
    std::visit(Overloaded{[&](const SessionRequests::Start& start) {
                              leave(prelude::DisconnectReason::Left);
                              join(start.scene ? *start.scene
                                               : SceneLoad::withDefaults(m_host.program(), m_startScene));
                          },
                          [&](const SessionRequests::Stop& stop) { leave(stop.reason); }},
               *call);
    // For `Connected` and `Disconnected`. A call that their handlers make waits for the next frame.
    if (!m_host.fault())
        m_local.settle();
}

void Session::join(const SceneLoad& scene)
{
    const auto fallback = m_local.requests().startsLocally() ? std::nullopt : std::optional(m_startScene);
    m_match = std::make_unique<Match>(m_host, m_scheduler, chooseSeed(m_seed), fallback);
    m_local.setMatch(&m_match->world());
    m_heard = std::make_unique<HeardEvents>(m_host, m_local.context());
    m_clock = TickClock(m_host.program().settings.tickRate);
    m_input.dropSample();

    const EventId connected = m_local.world().builtIns().connected;
    announce({.state = prelude::SessionState::Connected, .player = localPlayer, .server = true}, connected,
             Value::zero(*m_host.program()[connected].type));

    m_match->setListener(m_heard.get());
    m_match->start(scene);
    m_heard->endTick();
}

void Session::leave(prelude::DisconnectReason reason)
{
    if (!m_match)
        return;
    m_heard->hearEnd();
    m_heard->deliver();
    const EventId disconnected = m_local.world().builtIns().disconnected;
    announce({}, disconnected,
             Value::of(*m_host.program()[disconnected].type, prelude::Disconnected{reason}));
    m_local.setMatch(nullptr);
    m_heard.reset();
    m_match.reset();
}

/// What entering a match and leaving one have in common.
void Session::announce(prelude::Session state, EventId event, const Value& value)
{
    RunningWorld& local = m_local.world();
    local.singletonAs<prelude::Session>(local.builtIns().session) = std::move(state);
    local.queueEvent(event, value.view());
    m_local.requests().discardCommands();
    m_views.reset();
    ++m_matchChanges;
}

} // namespace tidepool
