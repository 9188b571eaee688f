#include "core/runtime/recording/replay.h"

#include "core/runtime/game.h"
#include "core/runtime/history/playhead.h"

namespace tidepool {
namespace {

bool hasRecordedTicksLeft(const Playhead& playhead)
{
    return playhead.isSealed() && playhead.match() && !playhead.match()->isOver() && !playhead.needsInput();
}

} // namespace

Replay::Replay(RunRecording recording, const Program& program)
    : m_recording(std::make_shared<RunRecording>(std::move(recording)))
{
    for (MatchRecording& match : m_recording->matches) {
        match.start.loadIn(program);
        match.isSealed = true;
    }
}

std::shared_ptr<const MatchRecording> Replay::firstMatch() const
{
    if (m_recording->matches.empty())
        return nullptr;
    return {m_recording, &m_recording->matches.front()};
}

void Replay::follow(Game& game)
{
    noteDifference(game);
    while (!game.fault() && !hasRecordedTicksLeft(game.playhead())) {
        if (m_match + 1 < m_recording->matches.size()) {
            game.replay(m_recording->matches[++m_match]);
            continue;
        }
        m_isOver = true;
        if (!m_recording->endsInMatch)
            game.playhead().endMatch();
        return;
    }
}

void Replay::noteDifference(Game& game)
{
    // A difference would pause an editor, but a replay goes on to show what comes of it.
    game.playhead().pauseReason().clear();
    if (const std::optional<int> tick = game.playhead().history()->firstDifference(); tick && !m_difference)
        m_difference = {m_match + 1, *tick};
}

} // namespace tidepool
