#pragma once

#include "editor/widgets/latest_job.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QAction;
class QMenu;
class QProgressBar;
class QPushButton;

namespace tidepool {

class Bar;
class Workspace;
struct RunRecording;

/// Saving the present or the last match as a recording, and opening one. As a widget it is the bars that show
/// the progress of a save, a failure, and the way to a file's next match; it is hidden without them.
class RecordingControls final : public QWidget {
public:
    explicit RecordingControls(Workspace& workspace);
    ~RecordingControls() override;

    void fillMenu(QMenu& menu);
    void open(const QString& path);
    /// As the game was last started: with the recording's match, or with none.
    void startAgain();
    /// Whether the game was last started by opening a recording.
    bool hasOpenedOne() const { return m_opened != nullptr; }

private:
    struct Take;
    struct Saving;

    void askToSave();
    void chooseFileFor(Take take);
    void save(const std::shared_ptr<Saving>& saving, const QString& path);
    void showProgress();
    void askToOpen();
    void replayMatch(std::size_t index);
    void fail(const QString& headline, const QString& cause);
    void followState();
    void refresh();

    Workspace& m_workspace;
    QAction* m_open;
    QAction* m_save;
    Bar* m_progress;
    QProgressBar* m_meter;
    Bar* m_matches;
    QPushButton* m_nextMatch = nullptr;
    Bar* m_failure;
    QTimer m_progressPace;

    /// From Stop until the next Play; null if no match had begun.
    std::shared_ptr<const Take> m_lastMatch;
    /// Null unless a save is under way.
    std::shared_ptr<Saving> m_saving;
    /// Null unless it is what the game was started with.
    std::shared_ptr<const RunRecording> m_opened;
    QString m_openedName;
    std::size_t m_match = 0;
    bool m_awaitsStart = false;

    LatestJob m_reader;
    LatestJob m_writer;
};

} // namespace tidepool
