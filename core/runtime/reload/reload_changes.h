#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tidepool {

class Game;

/// What a reload did to the state of a game, and what it left out. Lists hold words for a sentence.
struct ReloadChanges {
    /// Why the game had to begin again; empty if it did not.
    std::string restartCause;
    /// Components, relationships, edges, singletons, fields, enum members and tasks that are no more.
    std::vector<std::string> dropped;
    /// Fields that took their defaults, since their types changed.
    std::vector<std::string> reset;
    /// Edits that show only in what is made from now on.
    std::vector<std::string> unreached;
    /// Some of those concern the local world, which a replay leaves as it is.
    bool isLocalUnreached = false;

    /// `game` has just taken over from `old`. What concerns nothing that exists is left out.
    static ReloadChanges between(const Game& old, const Game& game);

    /// A sentence or three, which leave out `unreached`.
    std::string summary(std::size_t longestList = SIZE_MAX) const;
    /// A sentence about `unreached`; empty if that is.
    std::string advice(std::size_t longestList = SIZE_MAX) const;
};

} // namespace tidepool
