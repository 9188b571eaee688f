#include "editor/window/play_badge.h"

#include "editor/project/play/play_editing.h"
#include "editor/project/workspace.h"
#include "editor/theme/theme.h"
#include "editor/timeline/history_words.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>

namespace tidepool {
namespace {

QString playWordOf(const RunningGame& game)
{
    const bool isRewound = ticksAhead(game.report().history) > 0;
    if (game.state() == PlayState::Playing)
        return isRewound ? "REPLAYING" : "PLAYING";
    // The tick that failed lies ahead, but nobody went back.
    return isRewound && game.state() != PlayState::Faulted ? "REWOUND" : "PAUSED";
}

} // namespace

PlayBadge::PlayBadge(Workspace& workspace)
    : m_workspace(workspace), m_note(makeLabel({}, "prose")), m_word(makeLabel({}))
{
    m_note->setObjectName("playNote");
    m_word->setObjectName("playWord");
    QBoxLayout* row = makeRow(this, {0, 3, 0, 5}, 10);
    row->addWidget(m_note);
    row->addWidget(m_word);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &PlayBadge::refresh);
    connect(&workspace.game(), &RunningGame::updated, this, &PlayBadge::refresh);
    connect(&workspace.playEditing(), &PlayEditing::changed, this, &PlayBadge::refresh);
    refresh();
}

void PlayBadge::refresh()
{
    const RunningGame& game = m_workspace.game();
    const bool isPlaying = game.state() == PlayState::Playing;
    // No count: what the steps come to is known only at Stop, where several may be one change, or none.
    m_note->setText(m_workspace.playEditing().stepCount() == 0 ? "Live edits last until Stop"
                                                               : "Edited. Keep or discard at Stop");
    m_note->setVisible(game.acceptsEdits());
    m_word->setVisible(game.state() != PlayState::Stopped);
    const QString word = playWordOf(game);
    if (m_word->text() != word) {
        m_word->setText(word);
        setLook(m_word, isPlaying ? "badgePlaying" : "badgePaused");
    }
}

} // namespace tidepool
