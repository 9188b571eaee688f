#pragma once

#include "core/jit/executable.h"
#include "core/runtime/log_line.h"
#include "core/schedule/executor.h"

#include <memory>
#include <optional>
#include <string>

namespace tidepool {

class Gui;
class Mixer;
class Profile;
class TextMeasurer;

/// In logical pixels.
struct WindowSize {
    float width = 960;
    float height = 540;
    /// Device pixels to a logical one.
    float scale = 1;

    bool operator==(const WindowSize&) const = default;
};

struct HistoryOptions {
    /// The bytes that the past of a match may take. With none it is recorded, but cannot be gone back to.
    std::size_t budget = std::size_t{512} << 20;
    /// Whether each tick's hash is recorded, so that a replay can tell where it differs.
    bool keepsDigests = false;
};

struct GameOptions {
    /// Nothing gives each match a seed of its own, by chance.
    std::optional<int> seed = 0;
    Threading threading;
    Optimize optimize = Optimize::Yes;
    /// A scene's qualified name; empty for the game's own start scene.
    std::string startScene;
    /// May be empty.
    LogSink log;

    // Both may be null, and must outlive the game. Without them text is measured roughly and
    // widgets do nothing.
    TextMeasurer* textMeasurer = nullptr;
    Gui* gui = nullptr;
    /// Takes the game's sound, and must outlive it. Without one the game is silent, and otherwise the same.
    Mixer* mixer = nullptr;

    /// Code that is already built for the program. If null, the game builds its own as `optimize` says.
    std::shared_ptr<const Executable> executable;

    /// Whether each entity remembers the prefab or the line that made it, for inspection.
    bool keepsProvenance = false;
    /// Takes the times of ticks and frames. If null, none are taken.
    std::shared_ptr<Profile> profile;
    /// Without it nothing is recorded, and a fault is the end of the game.
    std::optional<HistoryOptions> history;
};

} // namespace tidepool
