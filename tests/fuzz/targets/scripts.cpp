// The input is an input script.

#include "core/runtime/input/input_script.h"
#include "tests/fuzz/targets/samples.h"
#include "tests/fuzz/targets/target.h"
#include "tests/fuzz/targets/yard.h"

#include <algorithm>

namespace tidepool::fuzz {
namespace {

constexpr int mostScriptedFrames = 12;

/// Frames in which nothing happens are left out, and so are captures.
void playScript(const InputScript& script)
{
    const std::unique_ptr<Game> game = makeYard();
    game->start();
    for (int played = 0; const auto& [number, frame] : script.frames) {
        require(number >= 1, "frames count from 1");
        for (const InputEvent& event : frame.events)
            game->input(event);
        if (++played < mostScriptedFrames)
            game->frame(1.0F / 60, {});
    }
    game->frame(1.0F / 60, {});
    checkYard(*game);
}

bool runScript(std::string_view input)
{
    const std::optional<std::string> text = textOfFile(input);
    if (!text)
        return false;
    try {
        playScript(parseInputScript(*text, "play.script"));
        return true;
    } catch (const InputScriptError& error) {
        require(std::string_view(error.what()).starts_with("play.script:"), "a refusal names its place",
                error.what());
        return false;
    }
}

std::vector<std::string> scriptSeeds()
{
    std::vector<std::string> seeds = readSamples("tests/fuzz/game", ".script");
    std::ranges::move(readSamples("tests/examples", ".script"), std::back_inserter(seeds));
    return seeds;
}

std::vector<std::string> scriptWords()
{
    std::vector<std::string> words = namesIn(readSamples("tests/fuzz/game", ".script"));
    for (const auto names : {keyNames(), mouseButtonNames(), padButtonNames()})
        words.insert(words.end(), names.begin(), names.end());
    return words;
}

} // namespace

const Target scriptsTarget{"scripts", runScript, scriptSeeds, scriptWords};

} // namespace tidepool::fuzz
