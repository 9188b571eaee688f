#include "renderer/host/interruption.h"

#include <QCoreApplication>
#include <QThread>
#include <sys/eventfd.h>

namespace tidepool {
namespace {

/// Counting this up is about all that a signal handler may do. It is never closed, since a handler may be
/// running on another thread.
int interruptionCounter()
{
    static const int counter = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return counter;
}

} // namespace

InterruptionCatcher::InterruptionCatcher() : m_notifier(interruptionCounter(), QSocketNotifier::Read)
{
    struct sigaction action{};
    action.sa_handler = [](int) { eventfd_write(interruptionCounter(), 1); };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        sigaction(number, nullptr, &m_previous[number]);
        // As under nohup.
        if (number != SIGHUP || m_previous[number].sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [] {
        // Until there is a loop to leave, the request stays pending.
        if (eventfd_t count = 0;
            QThread::currentThread()->loopLevel() > 0 && eventfd_read(interruptionCounter(), &count) == 0)
            QCoreApplication::exit();
    });
}

InterruptionCatcher::~InterruptionCatcher()
{
    for (const auto& [number, action] : m_previous)
        sigaction(number, &action, nullptr);
}

} // namespace tidepool
