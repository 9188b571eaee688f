#pragma once

#include "editor/project/play/repeating.h"
#include "editor/project/play/world_writer.h"

#include <functional>

namespace tidepool {

/// The undo stack of one Play. While that lasts, only the game's thread uses it.
class PlayHistory {
public:
    /// What the user is to see after each call.
    struct Outcome {
        /// Each is empty if there is no such step.
        QString undoTitle;
        QString redoTitle;
        /// Those that are neither undone nor cut, of this match and of the ones before.
        std::size_t stepCount = 0;
        std::optional<std::vector<EntityRef>> selection;
        /// Why something was not done, or was done elsewhere. May be empty.
        QString sentence;
        /// All the handles of each entity that has been brought back, oldest first.
        std::vector<std::vector<EntityRef>> revived;
    };

    /// Makes the edit, all or nothing, in place of what the open step has done so far.
    Outcome attempt(Game& game, const QString& title, const std::function<void(WorldWriter&)>& edit);
    /// Ends the open step, which is dropped if it has changed nothing.
    Outcome commit(Game& game);
    Outcome repeat(Game& game, Sense sense);
    /// Finds out which steps the match no longer has.
    Outcome review(Game& game);
    /// For a game that has begun again. What was done before cannot be undone now, but can still be kept.
    Outcome startOver();

    DeedLog log() &&;

private:
    struct Step {
        QString title;
        std::vector<Deed> deeds;
        /// Where in the match's history it was last done or undone. Nothing if only the local world knows of
        /// it.
        std::optional<int> tick;
        /// The match has taken another course since, so there is nothing of it to undo.
        bool isCut = false;
    };

    void arrive(Game& game);
    void followMatch(Game& game);
    void forgetCutSteps(Game& game);
    void closeStep();
    Outcome outcome() const;

    /// First, so that they outlive the values.
    std::vector<std::shared_ptr<const Program>> m_programs;
    Roster m_roster;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    std::optional<Step> m_open;
    /// How many of `m_done` belong to earlier matches.
    std::size_t m_settledCount = 0;
    std::optional<std::uint64_t> m_match;
};

} // namespace tidepool
