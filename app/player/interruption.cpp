#include "app/player/interruption.h"

#include <QCoreApplication>

#include <atomic>

namespace tidepool {
namespace {

/// Setting this is about all that a signal handler may do.
std::atomic<bool> isInterrupted = false;

} // namespace

InterruptionCatcher::InterruptionCatcher()
{
    struct sigaction action{};
    action.sa_handler = [](int) { isInterrupted = true; };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    sigaction(SIGINT, &action, &m_previous);

    m_poll.callOnTimeout([] {
        if (isInterrupted.exchange(false))
            QCoreApplication::exit();
    });
    m_poll.start(std::chrono::milliseconds(50));
}

InterruptionCatcher::~InterruptionCatcher()
{
    sigaction(SIGINT, &m_previous, nullptr);
}

} // namespace tidepool
