#include "renderer/host/game_host.h"

#include "renderer/gui/game_gui.h"
#include "renderer/host/speaker.h"
#include "renderer/painting/text/text_shaper.h"

#include <QGuiApplication>
#include <QScreen>

#include <algorithm>

namespace tidepool {

namespace {

std::chrono::nanoseconds refreshInterval()
{
    constexpr double slowestRate = 30;
    double rate = slowestRate;
    for (const QScreen* screen : QGuiApplication::screens())
        rate = std::max(rate, screen->refreshRate());
    return std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::duration<double>(1 / rate));
}

} // namespace

GameHost::GameHost(GameThread::Options options, QObject* parent)
    : QObject(parent), m_gameThread(completed(std::move(options)))
{
    m_pace.setSingleShot(true);
    m_pace.setTimerType(Qt::PreciseTimer);
    connect(&m_pace, &QTimer::timeout, this, &GameHost::takeReport);
}

GameThread::Options GameHost::completed(GameThread::Options options)
{
    options.onReport = [this] {
        QMetaObject::invokeMethod(this, &GameHost::scheduleReport, Qt::QueuedConnection);
    };
    // The shaper lasts as long as the program, so this pointer owns nothing.
    options.textMeasurer = {std::shared_ptr<void>(), &TextShaper::shared()};
    options.makeGui = [clipboard = m_clipboard] { return makeGameGui(clipboard); };
    options.openMixer = openSpeaker;
    return options;
}

void GameHost::scheduleReport()
{
    const auto wait =
        std::chrono::ceil<std::chrono::milliseconds>(m_nextReportAt - std::chrono::steady_clock::now());
    m_pace.start(std::max(wait, std::chrono::milliseconds::zero()));
}

void GameHost::takeReport()
{
    // Counting from the last deadline keeps the rate exact, but a long frame is not made up for.
    const std::chrono::nanoseconds interval = refreshInterval();
    m_nextReportAt = std::max(m_nextReportAt + interval, std::chrono::steady_clock::now() + interval / 2);

    emit frameDue();
    if (const std::optional<GameReport> report = m_gameThread.takeReport())
        emit reported(*report);
}

} // namespace tidepool
