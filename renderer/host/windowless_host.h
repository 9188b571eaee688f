#pragma once

#include "core/runtime/input/input_script.h"
#include "core/runtime/windowless_run.h"

#include <filesystem>
#include <memory>
#include <optional>

namespace tidepool {

/// What a run of frames with no window is to do.
struct FrameRun {
    /// It ends after this many frames or at the script's `quit`, whichever comes first.
    /// One of the two must be given, unless it replays.
    std::optional<int> frames;
    WindowSize size;
    InputScript script;
    /// Where the last frame is saved as a PNG; empty for nowhere.
    std::filesystem::path capture;
    std::chrono::milliseconds timeLimit = usualTimeLimit;
    /// May be null.
    Replay* replay = nullptr;
};

/// A game with real fonts and a GUI but no window. It needs no display, and starts OpenGL only to
/// save a picture.
class WindowlessHost {
public:
    /// Fills in the options' `textMeasurer` and `gui`. Throws GameError as Game does.
    WindowlessHost(std::shared_ptr<const Program> program, GameOptions options);
    ~WindowlessHost();

    /// Starts the game and runs it to the end or to its fault. Throws GameError if a picture cannot
    /// be made or saved.
    void run(const FrameRun& run);

    Game& game();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tidepool
