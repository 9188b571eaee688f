#pragma once

#include <QSocketNotifier>

#include <csignal>
#include <map>

namespace tidepool {

/// While it lives, a request to end the process leaves the event loop, so that what is unsaved can be kept:
/// Ctrl+C in the terminal, the terminal closing, or SIGTERM. The same signal again ends the process.
class InterruptionCatcher {
public:
    InterruptionCatcher();
    InterruptionCatcher(const InterruptionCatcher&) = delete;
    InterruptionCatcher& operator=(const InterruptionCatcher&) = delete;
    ~InterruptionCatcher();

private:
    std::map<int, struct sigaction> m_previous;
    QSocketNotifier m_notifier;
};

} // namespace tidepool
