#include "core/runtime/local/session.h"

#include "core/base/overloaded.h"
#include "core/runtime/inspection/live_edits.h"

#include <random>

namespace tidepool {

int chooseSeed(std::optional<int> seed)
{
    return seed ? *seed : static_cast<int>(std::random_device()() >> 1);
}

Session::Session(CodeHost& host, Scheduler& scheduler, LocalWorld& local, InputState& input,
                 SceneId startScene, const GameOptions& options)
    : m_host(host),
      m_local(local),
      m_input(input),
      m_startScene(startScene),
      m_seed(options.seed),
      m_matchTakesDevices(matchTakesDevices(host.program())),
      m_readsDevices(m_matchTakesDevices || local.sampleTakesDevices()),
      m_playhead(host, scheduler, options, [this](Match* match) { attach(match); }),
      m_clock(host.program().settings.tickRate)
{}

Views& Session::views()
{
    if (!m_views)
        m_views = std::make_unique<Views>(m_host, m_local.context(), m_input);
    return *m_views;
}

void Session::start(const MatchRecording* replay)
{
    if (!replay && !m_local.requests().startsLocally())
        m_local.requests().call(SessionRequests::Start{});
    if (replay && m_local.settle())
        join(*replay);
    settle();
}

void Session::advance(Stride stride, bool isHeard)
{
    if (!match() || m_host.fault() || m_playhead.isSeeking())
        return;
    if (!match()->isOver() && !(m_playhead.isSealed() && m_playhead.needsInput())) {
        const bool isTimed = stride == Stride::Tick && !match()->systemsDone();
        if (isTimed)
            m_host.profiler().beginTick(match()->tickCount());
        match()->setListener(isHeard ? m_heard.get() : nullptr);
        if (takeInput())
            stride == Stride::Tick ? m_playhead.tick(m_tickInput) : m_playhead.stepSystem(m_tickInput);
        m_heard->endTick();
        if (isTimed)
            m_host.profiler().endTick();
    }
    m_hasRunOut = match()->isOver();
}

/// Returns false on a fault.
bool Session::takeInput()
{
    if (!m_playhead.needsInput()) {
        m_input.dropSample();
        m_local.requests().discardCommands();
        return true;
    }
    const std::optional<Devices> devices =
        m_readsDevices ? std::optional(m_input.takeSample()) : std::nullopt;
    if (!m_local.sample(devices ? &*devices : nullptr, m_tickInput.input))
        return false;
    if (m_matchTakesDevices)
        m_tickInput.devices = devices;
    m_local.requests().takeCommands(m_tickInput.commands);
    return true;
}

EditResult Session::apply(const LiveEdit& edit)
{
    if (match() && match()->systemsDone())
        advance(Stride::Tick, true);
    if (m_host.fault())
        return {};
    if (worldOf(edit, m_host.program()) == code::WorldKind::Local)
        return applyEdit(edit, m_local.world(), m_local.drain(), nullptr);
    if (!match())
        return {};
    match()->setListener(m_heard.get());
    return m_playhead.apply(edit);
}

void Session::seekOn()
{
    m_hasRunOut = false;
    if (match())
        match()->setListener(nullptr);
    m_playhead.seekOn();
}

bool Session::deliverEvents()
{
    if (m_host.fault() || (m_heard && !m_heard->deliver()))
        return false;
    if (m_hasRunOut)
        leave(prelude::DisconnectReason::Ended);
    return true;
}

void Session::settle()
{
    if (!m_local.settle())
        return;
    const std::optional<SessionRequests::Call> call = m_local.requests().takeCall();
    // What local code makes of the past must not end the match that is being looked into.
    if (!call || m_playhead.isSealed() || (match() && !m_playhead.needsInput()))
        return;
    std::visit(Overloaded{[&](const SessionRequests::Start& start) {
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
    MatchRecording recording;
    recording.keepAlive(m_host.code()->program);
    recording.start = MatchStart::of(m_host.program(), chooseSeed(m_seed), scene, fallback);
    join(std::move(recording));
}

void Session::join(MatchRecording recording)
{
    leave(prelude::DisconnectReason::Left);
    // A match that cannot start would take the last one's history with it, and leave no way back.
    if (m_host.fault())
        return;
    m_clock = TickClock(m_host.program().settings.tickRate);
    m_input.dropSample();
    m_playhead.begin(std::move(recording));
    m_heard->endTick();
}

void Session::leave(prelude::DisconnectReason reason)
{
    if (!match())
        return;
    m_heard->hearEnd();
    m_heard->deliver();
    const EventId disconnected = m_local.world().builtIns().disconnected;
    announce({}, disconnected,
             Value::of(*m_host.program()[disconnected].type, prelude::Disconnected{reason}));
    m_playhead.endMatch();
}

void Session::attach(Match* match)
{
    m_views.reset();
    m_local.setMatch(match ? &match->world() : nullptr);
    m_local.requests().discardCommands();
    m_heard = match ? std::make_unique<HeardEvents>(m_host, m_local.context()) : nullptr;
    m_hasRunOut = false;
    ++m_matchChanges;
    if (!match)
        return;
    match->setListener(m_playhead.isSeeking() ? nullptr : m_heard.get());

    RunningWorld& local = m_local.world();
    if (local.singletonAs<prelude::Session>(local.builtIns().session).state ==
        prelude::SessionState::Connected)
        return;
    const EventId connected = local.builtIns().connected;
    announce({.state = prelude::SessionState::Connected, .player = localPlayer, .server = true}, connected,
             Value::zero(*m_host.program()[connected].type));
}

void Session::announce(prelude::Session state, EventId event, const Value& value)
{
    RunningWorld& local = m_local.world();
    local.singletonAs<prelude::Session>(local.builtIns().session) = std::move(state);
    local.queueEvent(event, value.view());
}

} // namespace tidepool
