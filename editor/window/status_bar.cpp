#include "editor/window/status_bar.h"

#include "editor/project/workspace.h"
#include "editor/theme/theme.h"
#include "editor/timeline/history_words.h"
#include "editor/widgets/controls.h"

namespace tidepool {
namespace {

struct StateWords {
    const char* name;
    const char* look;
    const char* remark;
};

StateWords wordsFor(const RunningGame& game)
{
    const HistoryStatus& history = game.report().history;
    const PlayState state = game.state();
    if (state == PlayState::Playing && ticksAhead(history) > 0)
        return {"Replaying", "paused", "The game takes the recorded inputs, not yours. Ctrl+F5 takes over."};
    if (state == PlayState::Paused && history.systemsDone)
        return {"Paused", "paused",
                "Within a tick: F11 runs the next system, and F10 or an edit finishes the tick."};
    if (state == PlayState::Paused && ticksAhead(history) > 0)
        return {"Rewound", "paused",
                "F5 replays the recorded inputs from here. Ctrl+F5 takes over, and forgets them."};

    switch (state) {
    case PlayState::Stopped: return {"Stopped", "muted", "Press F5 to play."};
    case PlayState::Playing:
        return {"Playing", "playing", "F9 pauses, so that you can click on what you see. F8 stops."};
    case PlayState::Paused: return {"Paused", "paused", "F5 resumes, F10 runs one tick, and F8 stops."};
    case PlayState::Faulted:
        return {
            "Faulted", "error",
            game.acceptsEdits()
                ? "The match is as it was before the fault. Change a value or the code, and F5 tries again."
                : "The world can still be inspected. F5 starts again."};
    }
    return {};
}

} // namespace

StatusBar::StatusBar(Workspace& workspace)
    : m_workspace(workspace),
      m_state(makeLabel({})),
      m_remark(new ElidedLabel),
      m_tick(makeLabel({})),
      m_entities(makeLabel({})),
      m_tickTime(makeLabel({}))
{
    setSizeGripEnabled(false);
    m_state->setObjectName("state");
    m_remark->setObjectName("remark");
    m_tick->setObjectName("tick");
    m_entities->setObjectName("entities");
    m_tickTime->setToolTip("What the systems of one tick take, added up");
    addPermanentWidget(m_state);
    addPermanentWidget(m_remark, 1);
    for (QLabel* figure : {m_tick, m_entities, m_tickTime}) {
        // Wide enough that changing digits do not push the others about.
        figure->setMinimumWidth(120);
        figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        addPermanentWidget(figure);
    }

    connect(&workspace.game(), &RunningGame::updated, this, &StatusBar::refresh);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &StatusBar::refresh);
    connect(&workspace.project(), &Project::compiled, this, &StatusBar::refresh);
    connect(&workspace.documents(), &Documents::stateChanged, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::refresh()
{
    const RunningGame& game = m_workspace.game();
    const StateWords words = wordsFor(game);
    m_state->setText(words.name);
    setLook(m_state, words.look);
    const bool isStopped = game.state() == PlayState::Stopped;
    if (!isStopped && m_workspace.project().hasErrors())
        m_remark->setText("The old code keeps running until the errors are fixed and saved.");
    else if (game.isOutOfDate() && m_workspace.documents().isModified())
        m_remark->setText("Save (Ctrl+S) to reload the game with your edits.");
    else if (isStopped && m_workspace.project().hasErrorsOnlyInScenes())
        m_remark->setText("The scenes can be edited and saved, but not played until their errors are fixed.");
    else if (isStopped && m_workspace.project().hasErrors())
        m_remark->setText("Fix the errors and save. Tidepool notices by itself.");
    else if (isStopped && m_workspace.documents().isModified())
        m_remark->setText("Press F5 to play with your unsaved edits, or Ctrl+S to save them.");
    else
        m_remark->setText(words.remark);

    const GameStatus& status = game.report().status;
    m_tick->setText("Tick " + countText(status.tick));
    m_entities->setText(counted(status.entityCount, "entity", "entities"));
    m_tickTime->setText(durationText(status.tickTime) + " a tick");
    m_tickTime->setVisible(status.tick > 0);
}

} // namespace tidepool
