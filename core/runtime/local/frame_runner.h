#pragma once

#include "core/runtime/game.h"
#include "core/runtime/local/picture_pool.h"
#include "core/runtime/local/session.h"
#include "core/runtime/watchdog.h"

namespace tidepool {

/// Takes a game through the steps of a frame, from the player's input to the finished picture.
class FrameRunner {
public:
    FrameRunner(CodeHost& host, LocalWorld& local, Session& session, InputState& input)
        : m_host(host), m_local(local), m_session(session), m_input(input)
    {}

    void addInput(const InputEvent& event) { m_events.push_back(event); }
    void addStep() { ++m_steps; }
    void setSpeed(float speed) { m_speed = speed; }

    /// Takes the input and the steps that were waiting for the next frame of another game.
    void continueFrom(FrameRunner& old);

    /// Each tick is one piece of work for the watchdog, which may be null, and all the rest another.
    void run(float dt, WindowSize size, FrameMode mode, Watchdog* watchdog);
    /// Of the last frame that came to its end; blank before that.
    const std::shared_ptr<const DrawList>& picture() const { return m_picture; }

private:
    void begin(float dt, WindowSize size, FrameMode mode);
    int takeDueTicks(float dt, FrameMode mode);
    void runTicks(int count, Watchdog* watchdog);
    void runLocalCode(float dt, FrameMode mode);

    CodeHost& m_host;
    LocalWorld& m_local;
    Session& m_session;
    InputState& m_input;

    std::vector<InputEvent> m_events;
    int m_steps = 0;
    float m_speed = 1;
    FrameMode m_lastMode = FrameMode::Playing;
    PicturePool m_pool;
    std::shared_ptr<const DrawList> m_picture = m_pool.share({});
};

} // namespace tidepool
