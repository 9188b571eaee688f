#pragma once

#include "core/runtime/game.h"

#include <span>
#include <string_view>

namespace tidepool {

/// One way to show a crowd.
struct CrowdLook {
    std::string_view name;
    /// The body of a view of `Dot dot`. If it is empty, the `basics` package draws the crowd.
    std::string_view drawing;
};

std::span<const CrowdLook> crowdLooks();

/// A game of 100,000 moving entities, each of its own size and colour, and all in the window.
class DrawnCrowd {
public:
    static constexpr int count = 100'000;

    explicit DrawnCrowd(const CrowdLook& look);

    /// Moves on by a tick.
    void advance();
    /// A frame that runs no tick, halfway between the last two. Throws if the game has failed.
    std::shared_ptr<const DrawList> record();

private:
    Game m_game;
};

} // namespace tidepool
