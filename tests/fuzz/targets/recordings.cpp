// The input is the contents of a recording, which are compressed and given a checksum here, since no
// mutation would get past those. One that starts as a file does is taken for the whole file.

#include "core/runtime/recording/recording_file.h"
#include "core/runtime/recording/replay.h"
#include "core/runtime/windowless_run.h"
#include "tests/fuzz/targets/recording_seeds.h"
#include "tests/fuzz/targets/samples.h"
#include "tests/fuzz/targets/target.h"
#include "tests/fuzz/targets/yard.h"

namespace tidepool::fuzz {
namespace {

constexpr int mostReplayedFrames = 12;

void checkSeeking(Game& game)
{
    const int end = game.tickCount();
    const std::uint64_t hash = game.hash();
    game.seek(0);
    game.seek(end);
    require(game.hash() == hash, "a seek comes back to the same match");
}

bool runRecording(std::string_view input)
{
    const std::unique_ptr<Game> game = makeYard();
    std::optional<Replay> replay;
    try {
        const std::string file = input.starts_with("\x89TIDE") ? std::string(input) : packRecording(input);
        replay.emplace(decodeRecording(file, "bug.tiderec"), game->program());
    } catch (const GameError&) {
        return false;
    }
    runWindowless(*game, RunFrames{mostReplayedFrames}, std::chrono::hours(1), &*replay);
    checkYard(*game);
    if (game->hasMatch())
        checkSeeking(*game);
    // What was read can be handed on.
    decodeRecording(encodeRecording(replay->recording()), "again.tiderec");
    return true;
}

/// As a recording stores them, after their length.
std::vector<std::string> recordingWords()
{
    std::vector<std::string> texts;
    for (const char* extension : {".tide", ".tprefab"}) {
        for (const std::string& text : readSamples("tests/fuzz/game", extension))
            texts.push_back(withoutComments(text));
    }
    texts.emplace_back("ChildOf Time Owner PlayerID Session LocalEntity Texture");
    std::vector<std::string> words = namesIn(texts);
    for (std::string& word : words)
        word.insert(word.begin(), static_cast<char>(word.size()));
    return words;
}

} // namespace

const Target recordingsTarget{"recordings", runRecording, recordingSeeds, recordingWords, false};

} // namespace tidepool::fuzz
