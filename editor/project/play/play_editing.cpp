#include "editor/project/play/play_editing.h"

#include "editor/project/play/play_history.h"
#include "editor/project/workspace.h"

#include <QFutureWatcher>
#include <QPromise>

namespace tidepool {

template <class Visit>
void PlayEditing::post(Visit visit)
{
    if (!m_workspace.game().acceptsEdits())
        return;
    if (!m_history)
        m_history = std::make_shared<PlayHistory>();
    m_workspace.game().change(
        this, [history = m_history, visit = std::move(visit)](Game& game) { return visit(*history, game); },
        [this](const PlayHistory::Outcome& outcome) {
            if (outcome.selection) {
                std::vector<Selectable> items;
                for (const EntityRef entity : *outcome.selection)
                    items.push_back(m_workspace.scene().itemOf(entity));
                m_workspace.selection().set(std::move(items));
            }
            if (!outcome.sentence.isEmpty())
                m_workspace.tell(outcome.sentence);
            show(outcome.undoTitle, outcome.redoTitle, outcome.stepCount);
        });
}

PlayEditing::Gesture::Gesture(PlayEditing& editing, QString title)
    : m_editing(editing), m_title(std::move(title))
{
    if (std::exchange(editing.m_gesture, this))
        editing.closeStep();
}

PlayEditing::Gesture::~Gesture()
{
    if (m_editing.m_gesture != this)
        return;
    m_editing.m_gesture = nullptr;
    m_editing.closeStep();
}

void PlayEditing::Gesture::update(WorldEdit edit)
{
    if (std::exchange(m_editing.m_gesture, this) != this)
        m_editing.closeStep();
    m_editing.post([title = m_title, edit = std::move(edit)](PlayHistory& history, Game& game) {
        return history.attempt(game, title, edit);
    });
}

void PlayEditing::Gesture::cancel()
{
    update([](WorldWriter&) {});
}

PlayEditing::PlayEditing(Workspace& workspace) : m_workspace(workspace)
{
    RunningGame& game = workspace.game();
    connect(&game, &RunningGame::stateChanged, this, &PlayEditing::followState);
    connect(&game, &RunningGame::started, this, &PlayEditing::startOver);
    connect(&game, &RunningGame::reloaded, this, [this, &game] {
        if (game.report().reload.hasRestarted)
            startOver();
    });
    connect(&game, &RunningGame::updated, this, [this, &game, match = std::uint64_t{0}]() mutable {
        // The history finds out for itself that the match is a new one, and then has nothing to undo.
        const std::uint64_t serial = game.report().history.serial;
        if (std::exchange(match, serial) != serial)
            closeStep();
    });
}

void PlayEditing::perform(const QString& title, WorldEdit edit)
{
    Gesture(*this, title).update(std::move(edit));
}

void PlayEditing::undo()
{
    if (!m_gesture)
        post([](PlayHistory& history, Game& game) { return history.repeat(game, Sense::Undo); });
}

void PlayEditing::redo()
{
    if (!m_gesture)
        post([](PlayHistory& history, Game& game) { return history.repeat(game, Sense::Redo); });
}

void PlayEditing::closeStep()
{
    if (m_history)
        post([](PlayHistory& history, Game& game) { return history.commit(game); });
}

void PlayEditing::startOver()
{
    if (m_history)
        post([](PlayHistory& history, Game&) { return history.startOver(); });
}

void PlayEditing::followState()
{
    if (m_workspace.game().state() != PlayState::Stopped || !m_history)
        return;
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcher<void>::finished, this,
            [this, watcher, history = std::exchange(m_history, nullptr)] {
                watcher->deleteLater();
                const auto journal = std::make_shared<const Journal>(std::move(*history).journal());
                if (!journal->deeds.empty() && m_workspace.game().state() == PlayState::Stopped)
                    emit ended(journal);
            });
    // The promise ends when the game's thread has dealt with all that was posted before it.
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    watcher->setFuture(promise->future());
    m_workspace.game().host().gameThread().examine([promise](const Game&) { promise->finish(); });
    show({}, {}, 0);
}

void PlayEditing::show(const QString& undoTitle, const QString& redoTitle, std::size_t stepCount)
{
    if (undoTitle == m_undoTitle && redoTitle == m_redoTitle && stepCount == m_stepCount)
        return;
    m_undoTitle = undoTitle;
    m_redoTitle = redoTitle;
    m_stepCount = stepCount;
    emit changed();
}

} // namespace tidepool
