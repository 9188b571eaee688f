// The input is a game of one `.tide` file.

#include "tests/fuzz/targets/compiling.h"
#include "tests/fuzz/targets/samples.h"
#include "tests/fuzz/targets/target.h"

#include <algorithm>

namespace tidepool::fuzz {
namespace {

bool runCode(std::string_view input)
{
    const std::optional<std::string> text = textOfFile(input);
    // An asset's path could lead out of the checkout.
    if (!text || (text->find("asset") != std::string::npos && text->find("..") != std::string::npos))
        return false;
    Sources sources;
    sources.add("game.tide", *text, SourceOrigin::Game, projectPath("tests/cases/assets/game.tide"));
    return compileAndLower(sources);
}

std::vector<std::string> codeSeeds()
{
    std::vector<std::string> seeds{readSample(projectPath("tests/fuzz/game/types.tide")) +
                                   readSample(projectPath("tests/fuzz/game/rules.tide")) +
                                   readSample(projectPath("tests/fuzz/game/Main.tprefab"))};
    for (const char* folder : {"tests/cases", "assets/examples"})
        std::ranges::transform(readSamples(folder, ".tide"), std::back_inserter(seeds), withoutComments);
    return seeds;
}

/// All of the prelude, and the keywords, types and attributes that only the compiler declares.
std::vector<std::string> codeWords()
{
    std::vector<std::string> prelude;
    std::ranges::transform(readSamples("assets/prelude", ".tide"), std::back_inserter(prelude),
                           withoutComments);
    std::vector<std::string> words;
    std::ranges::merge(namesIn(prelude), namesIn(codeSeeds(), 12), std::back_inserter(words));
    return words;
}

} // namespace

const Target codeTarget{"code", runCode, codeSeeds, codeWords};

} // namespace tidepool::fuzz
