#pragma once

#include "tests/editor/monkey/stopped_clock.h"

#include <QPointer>
#include <QThreadPool>
#include <QWindow>

#include <functional>
#include <memory>
#include <vector>

namespace tidepool {

/// Takes chance out of the editor: time stands still, and background jobs and games wait, until the test
/// lets a frame pass. Then they run one after another. So the same actions have the same effects on every
/// run, however busy the machine is.
///
/// It must outlive the editors that are opened under it. Their games use one thread, and are not optimised.
class Lockstep final : public QObject {
public:
    static constexpr std::chrono::milliseconds frameTime{17};

    Lockstep();
    ~Lockstep() override;

    /// Delivers events, those of the display too, until there are none. No time passes.
    void settle();
    void passFrame();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Baton;
    class Turns;

    struct Job {
        QPointer<QThreadPool> pool;
        std::function<void()> work;
    };

    void runJobs();
    void runGames();
    void awaitDisplay();

    StoppedClock m_clock;
    std::vector<Job> m_jobs;
    std::vector<std::shared_ptr<Baton>> m_games;
    /// Never shown. When the display has resized it, it has also answered all that was asked before.
    QWindow m_probe;
    int m_probesAnswered = 0;
    int m_windowEvents = 0;
    QPoint m_usualPointer;
};

} // namespace tidepool
