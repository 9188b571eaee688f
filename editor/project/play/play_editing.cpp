#include "editor/project/play/play_editing.h"

#include "editor/project/captions.h"
#include "editor/project/game_visit.h"
#include "editor/project/play/play_history.h"
#include "editor/project/workspace.h"

#include <algorithm>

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
            for (const std::vector<EntityRef>& handles : outcome.revived)
                m_revived.try_emplace(handles.front(), Revived{.current = handles.front()})
                    .first->second.handles = handles;
            followRevived();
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
    connect(&game, &RunningGame::updated, this, &PlayEditing::followHistory);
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
    forgetRevived();
    if (m_history)
        post([](PlayHistory& history, Game&) { return history.startOver(); });
}

void PlayEditing::followState()
{
    if (m_workspace.game().state() != PlayState::Stopped || !m_history)
        return;
    const std::shared_ptr<PlayHistory> history = std::exchange(m_history, nullptr);
    visitGame(
        m_workspace.game(), this, [history](Game& game) { history->review(game); },
        [this, history] {
            const auto log = std::make_shared<const DeedLog>(std::move(*history).log());
            if (!log->deeds.empty() && m_workspace.game().state() == PlayState::Stopped)
                emit ended(log);
        });
    forgetRevived();
    show({}, {}, 0);
}

void PlayEditing::followHistory()
{
    const HistoryStatus& status = m_workspace.game().report().history;
    const bool hasLostEdits =
        !std::ranges::includes(status.edits, std::exchange(m_editedTicks, status.edits));
    const bool isNewMatch = std::exchange(m_match, status.serial) != status.serial;
    if (isNewMatch)
        forgetRevived();
    // The history judges for itself: this news may come after a drag in the new match has begun.
    if ((isNewMatch || hasLostEdits) && m_history)
        post([](PlayHistory& history, Game& game) { return history.review(game); });
    followRevived();
}

void PlayEditing::followRevived()
{
    const auto isAlive = [this](EntityRef entity) { return rowOf(m_workspace.game().report(), entity); };
    for (auto& [first, entity] : m_revived) {
        const auto alive = std::ranges::find_if(entity.handles, isAlive);
        if (alive != entity.handles.end() && *alive != entity.current)
            emit replaced(std::exchange(entity.current, *alive), *alive);
    }
}

/// If another match makes the entity again, it does so as this one first did.
void PlayEditing::forgetRevived()
{
    for (const auto& [first, entity] : std::exchange(m_revived, {}))
        emit replaced(entity.current, first);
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
