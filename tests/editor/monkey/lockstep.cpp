#include "tests/editor/monkey/lockstep.h"

#include "core/runtime/live/game_turns.h"
#include "editor/widgets/background.h"

#include <QAbstractEventDispatcher>
#include <QCursor>
#include <QGuiApplication>
#include <QScreen>
#include <QThread>

#include <condition_variable>
#include <mutex>
#include <optional>

namespace tidepool {
namespace {

void deliverAllEvents()
{
    while (QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents)) {
    }
}

} // namespace

/// Goes back and forth between the test and one game's thread.
class Lockstep::Baton {
public:
    /// Returns once the game has had its turn: whether it wants another.
    bool lend()
    {
        std::unique_lock lock(m_mutex);
        ++m_lent;
        m_changed.notify_all();
        m_changed.wait(lock, [this] { return m_wanted > m_lent || m_isDropped; });
        return !m_isDropped;
    }

    void await()
    {
        std::unique_lock lock(m_mutex);
        ++m_wanted;
        m_changed.notify_all();
        m_changed.wait(lock, [this] { return m_lent >= m_wanted; });
    }

    void drop()
    {
        const std::scoped_lock lock(m_mutex);
        m_isDropped = true;
        m_changed.notify_all();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    int m_lent = 0;
    int m_wanted = 0;
    bool m_isDropped = false;
};

class Lockstep::Turns final : public GameTurns {
public:
    explicit Turns(std::shared_ptr<Baton> baton) : m_baton(std::move(baton)) {}
    ~Turns() override { m_baton->drop(); }

    void awaitNext() override
    {
        if (!m_clock)
            m_clock.emplace();
        m_baton->await();
    }

private:
    std::shared_ptr<Baton> m_baton;
    std::optional<StoppedClock::Follower> m_clock;
};

Lockstep::Lockstep() : m_usualPointer(QCursor::pos())
{
    QHashSeed::setDeterministicGlobalSeed();
    holdBackgroundJobs([this](QThreadPool& pool, std::function<void()> work) {
        m_jobs.push_back({&pool, std::move(work)});
    });
    giveGamesTurns([this](GameThread::Options& options) {
        options.threads = 1;
        options.optimize = Optimize::No;
        return std::make_unique<Turns>(m_games.emplace_back(std::make_shared<Baton>()));
    });
    // A menu with an event loop of its own would wait for ever.
    connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, this,
            &Lockstep::passFrame, Qt::QueuedConnection);

    // Out of the way of popups, which would hear of it at any moment.
    QCursor::setPos(QGuiApplication::primaryScreen()->geometry().bottomRight());
    m_probe.resize(1, 1);
    m_probe.create();
    qApp->installEventFilter(this);
    settle();
}

Lockstep::~Lockstep()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    while (!m_games.empty())
        runGames();
    giveGamesTurns({});
    holdBackgroundJobs({});
    QHashSeed::resetRandomGlobalSeed();
    QCursor::setPos(m_usualPointer);
}

void Lockstep::settle()
{
    deliverAllEvents();
    do {
        m_windowEvents = 0;
        awaitDisplay();
    } while (m_windowEvents > 0);
}

void Lockstep::passFrame()
{
    runJobs();
    runGames();
    m_clock.advance(frameTime);
    settle();
}

bool Lockstep::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_probe)
        m_probesAnswered += event->type() == QEvent::Resize ? 1 : 0;
    else if (watched->isWindowType() && event->spontaneous())
        ++m_windowEvents;
    return false;
}

void Lockstep::runJobs()
{
    for (const Job& job : std::exchange(m_jobs, {})) {
        if (!job.pool)
            continue;
        job.pool->start([&job] {
            const StoppedClock::Follower clock;
            job.work();
        });
        job.pool->waitForDone();
    }
}

void Lockstep::runGames()
{
    // The oldest first, since a game's thread begins by waiting for those before it to end.
    for (auto game = m_games.begin(); game != m_games.end();)
        game = (*game)->lend() ? std::next(game) : m_games.erase(game);
}

void Lockstep::awaitDisplay()
{
    const int answered = m_probesAnswered;
    m_probe.resize(2 + answered % 2, 1);
    for (deliverAllEvents(); m_probesAnswered == answered; deliverAllEvents())
        QThread::usleep(50);
}

} // namespace tidepool
