#pragma once

#include <QTimer>

#include <csignal>

namespace tidepool {

/// While it lives, the first Ctrl+C in the terminal leaves the event loop, as closing the window does.
/// A second one ends the process.
class InterruptionCatcher {
public:
    InterruptionCatcher();
    InterruptionCatcher(const InterruptionCatcher&) = delete;
    InterruptionCatcher& operator=(const InterruptionCatcher&) = delete;
    ~InterruptionCatcher();

private:
    struct sigaction m_previous{};
    QTimer m_poll;
};

} // namespace tidepool
