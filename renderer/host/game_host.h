#pragma once

#include "core/runtime/live/game_thread.h"
#include "renderer/host/desktop_clipboard.h"

#include <QObject>
#include <QTimer>

#include <chrono>

namespace tidepool {

/// Ties a GameThread to Qt's event loop: gives its games real fonts, a GUI and sound, and takes their
/// reports no faster than the display refreshes.
class GameHost : public QObject {
    Q_OBJECT

public:
    /// Fills in the options' `onReport`, `textMeasurer`, `makeGui` and `openMixer`.
    explicit GameHost(GameThread::Options options, QObject* parent = nullptr);

    GameThread& gameThread() { return m_gameThread; }
    DesktopClipboard& clipboard() { return *m_clipboard; }

signals:
    /// A report is about to be taken, which lets the next frame begin: the last chance to give it input.
    void frameDue();
    void reported(const tidepool::GameReport& report);

private:
    GameThread::Options completed(GameThread::Options options);
    void scheduleReport();
    void takeReport();

    QTimer m_pace;
    std::chrono::steady_clock::time_point m_nextReportAt;
    std::shared_ptr<DesktopClipboard> m_clipboard = std::make_shared<DesktopClipboard>();
    GameThread m_gameThread;
};

} // namespace tidepool
