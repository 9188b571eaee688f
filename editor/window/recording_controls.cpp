#include "editor/window/recording_controls.h"

#include "core/base/replace_file.h"
#include "core/runtime/history/playhead.h"
#include "core/runtime/recording/digests.h"
#include "core/runtime/recording/recording_file.h"
#include "editor/project/game_visit.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/window/bars/bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>

namespace tidepool {
namespace {

constexpr auto recordingFolderKey = "recordings/folder";
/// A save that is done by then shows no progress.
constexpr std::chrono::milliseconds savingProgressInterval{250};

QFileDialog* makeRecordingDialog(QWidget* parent, const QString& title)
{
    const QString extension = toQString(recordingExtension);
    auto* dialog =
        new QFileDialog(parent, title, QSettings().value(recordingFolderKey, QDir::homePath()).toString(),
                        QString("Recordings (*.%1);;All files (*)").arg(extension));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, [](const QString& path) {
        QSettings().setValue(recordingFolderKey, QFileInfo(path).path());
    });
    return dialog;
}

struct OpenedRecording {
    /// Null if it was refused.
    std::shared_ptr<const RunRecording> recording;
    QString refusal;
};

OpenedRecording readOrRefuse(const QString& path)
{
    try {
        return {std::make_shared<const RunRecording>(readRecording(toPath(path)))};
    } catch (const std::exception& error) {
        return {nullptr, error.what()};
    }
}

} // namespace

/// A match, and the code that ran it last.
struct RecordingControls::Take {
    std::shared_ptr<const Program> program;
    RunRecording recording;

    static Take of(Game& game)
    {
        Take take{game.sharedProgram(), RunRecording::of(game, {})};
        // Only a game that starts in the match has a scene to fall back on, and that is its first.
        if (!take.recording.matches.empty())
            take.recording.startScene = take.recording.matches.back().start.fallbackScene;
        take.recording.endsInMatch = true;
        return take;
    }
};

struct RecordingControls::Saving {
    std::shared_ptr<const Program> program;
    RunRecording recording;
    int tickCount = recording.tickCount();
    std::atomic<int> ticksDone = 0;
    std::stop_source hurry;

    /// Gives why it failed, or nothing.
    std::optional<QString> writeTo(const QString& path)
    {
        try {
            takeDigests(recording.matches.back(), program, hurry.get_token(), ticksDone);
            const std::error_code failure = replaceFile(toPath(path), encodeRecording(recording));
            return failure ? std::optional(toQString(failure.message())) : std::nullopt;
        } catch (const std::exception& error) {
            return error.what();
        }
    }
};

RecordingControls::RecordingControls(Workspace& workspace)
    : m_workspace(workspace),
      m_open(makeAction({}, "Open Recor&ding…", {}, this)),
      m_save(makeAction({}, "Sa&ve Recording…", {}, this)),
      m_progress(new Bar("recordingProgress", Bar::Tone::Note)),
      m_meter(new QProgressBar),
      m_matches(new Bar("recordingMatches", Bar::Tone::Note)),
      m_failure(new Bar("recordingFailure", Bar::Tone::Error))
{
    m_open->setObjectName("Open Recording");
    m_save->setObjectName("Save Recording");
    m_meter->setTextVisible(false);
    m_meter->setFixedSize(140, 6);
    m_progress->addWidget(m_meter);
    m_progress->addButton("Skip", "skipDigests", [this] { m_saving->hurry.request_stop(); })
        ->setToolTip("Save every tick now. A replay will not notice where the rest of them differ.");
    m_nextMatch = m_matches->addButton("Next Match", "nextMatch",
                                       [this] { replayMatch((m_match + 1) % m_opened->matches.size()); });
    m_failure->addButton("Dismiss", "dismissRecordingFailure", [this] { fail({}, {}); });
    QBoxLayout* column = makeColumn(this, {}, 4);
    for (Bar* bar : {m_failure, m_progress, m_matches})
        column->addWidget(bar);

    m_progressPace.setInterval(savingProgressInterval);
    connect(&m_progressPace, &QTimer::timeout, this, &RecordingControls::showProgress);
    connect(m_open, &QAction::triggered, this, &RecordingControls::askToOpen);
    connect(m_save, &QAction::triggered, this, &RecordingControls::askToSave);
    RunningGame& game = workspace.game();
    connect(&game, &RunningGame::stateChanged, this, &RecordingControls::followState);
    connect(&game, &RunningGame::startRefused, this, [this] {
        if (std::exchange(m_awaitsStart, false))
            fail("The recording was not opened", "The game has errors. Fix them, and open it again.");
    });
    connect(&game, &RunningGame::started, this, [this] {
        if (!std::exchange(m_awaitsStart, false))
            m_opened.reset();
        refresh();
    });
    refresh();
}

RecordingControls::~RecordingControls()
{
    // The file is still written.
    if (m_saving)
        m_saving->hurry.request_stop();
}

void RecordingControls::fillMenu(QMenu& menu)
{
    menu.addSeparator();
    menu.addActions({m_open, m_save});
}

/// The match is copied first: the game plays on behind the dialog, and may well begin another.
void RecordingControls::askToSave()
{
    if (m_lastMatch)
        return chooseFileFor(*m_lastMatch);
    m_workspace.game().ask(this, &Take::of, [this](Take take) { chooseFileFor(std::move(take)); });
}

void RecordingControls::chooseFileFor(Take take)
{
    if (take.recording.matches.empty())
        return m_workspace.tell("There is nothing to save yet: no match has begun.");
    const std::shared_ptr<Saving> saving(new Saving{std::move(take.program), std::move(take.recording)});
    QFileDialog* dialog = makeRecordingDialog(window(), "Save a Recording");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(toQString(recordingExtension));
    dialog->selectFile("recording." + dialog->defaultSuffix());
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, saving](const QString& path) { save(saving, path); });
    dialog->open();
}

void RecordingControls::save(const std::shared_ptr<Saving>& saving, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    m_saving = saving;
    m_progress->setWords("Saving " + name,
                         "Its ticks are replayed, so that other code can be compared with them.");
    m_progressPace.start();
    fail({}, {});
    m_writer.start([saving, path] { return saving->writeTo(path); },
                   [this, path, name](const std::optional<QString>& failure) {
                       const int tickCount = std::exchange(m_saving, nullptr)->tickCount;
                       m_progressPace.stop();
                       m_progress->hide();
                       refresh();
                       if (failure)
                           return fail("The recording was not saved",
                                       QString("Cannot write %1: %2.").arg(shortPath(path), *failure));
                       m_workspace.tell(
                           QString("Saved %1 as %2.").arg(counted(tickCount, "tick", "ticks"), name));
                   });
}

void RecordingControls::showProgress()
{
    m_meter->setRange(0, m_saving->tickCount);
    m_meter->setValue(m_saving->ticksDone);
    m_progress->show();
    refresh();
}

void RecordingControls::askToOpen()
{
    QFileDialog* dialog = makeRecordingDialog(window(), "Open a Recording");
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &RecordingControls::open);
    dialog->open();
}

void RecordingControls::open(const QString& path)
{
    m_reader.start([path] { return readOrRefuse(path); },
                   [this, path](const OpenedRecording& opened) {
                       if (!opened.recording)
                           return fail("The recording was not opened", opened.refusal + '.');
                       if (opened.recording->matches.empty())
                           return fail("The recording was not opened",
                                       QString("'%1' is of a run in which no match began.").arg(path));
                       m_opened = opened.recording;
                       m_openedName = QFileInfo(path).fileName();
                       replayMatch(0);
                   });
}

void RecordingControls::startAgain()
{
    m_opened ? replayMatch(m_match) : m_workspace.game().restart();
}

void RecordingControls::replayMatch(std::size_t index)
{
    const MatchRecording& match = m_opened->matches[index];
    m_match = index;
    m_matches->setWords(
        QString("Match %1 of %2").arg(index + 1).arg(m_opened->matches.size()),
        QString("%1 in %2, from %3")
            .arg(counted(match.length(), "tick", "ticks"), toQString(match.start.scene), m_openedName));
    m_nextMatch->setText(index + 1 < m_opened->matches.size() ? "Next Match" : "First Match");
    fail({}, {});
    m_awaitsStart = true;
    m_workspace.game().replay({m_opened, &match});
}

/// With no headline, it takes the last failure away.
void RecordingControls::fail(const QString& headline, const QString& cause)
{
    m_failure->setWords(headline, cause);
    m_failure->setVisible(!headline.isEmpty());
    refresh();
}

void RecordingControls::followState()
{
    m_lastMatch.reset();
    refresh();
    if (m_workspace.game().state() != PlayState::Stopped)
        return;
    const auto last = std::make_shared<std::shared_ptr<const Take>>();
    visitGame(
        m_workspace.game(), this,
        [last](Game& game) {
            if (game.playhead().status().serial > 0)
                *last = std::make_shared<const Take>(Take::of(game));
        },
        [this, last] {
            if (m_workspace.game().state() == PlayState::Stopped)
                m_lastMatch = std::move(*last);
            refresh();
        });
}

void RecordingControls::refresh()
{
    const bool isRunning = m_workspace.game().state() != PlayState::Stopped;
    m_save->setEnabled((isRunning || m_lastMatch) && !m_saving);
    m_matches->setVisible(isRunning && m_opened && m_opened->matches.size() > 1);
    setVisible(!m_failure->isHidden() || !m_progress->isHidden() || !m_matches->isHidden());
}

} // namespace tidepool
