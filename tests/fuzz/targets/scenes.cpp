// The input is a `.tprefab` file beside game/types.tide.

#include "core/authoring/declarations.h"
#include "tests/fuzz/targets/compiling.h"
#include "tests/fuzz/targets/samples.h"
#include "tests/fuzz/targets/scene_edits.h"
#include "tests/fuzz/targets/target.h"

namespace tidepool::fuzz {
namespace {

Sources typesOfScenes()
{
    static const std::string text = readSample(projectPath("tests/fuzz/game/types.tide"));
    Sources sources;
    sources.add("types.tide", text);
    return sources;
}

bool runScene(std::string_view input)
{
    const std::optional<std::string> text = textOfFile(input);
    if (!text)
        return false;
    // As in the editor, which goes on with the last declarations that it could read.
    static const std::shared_ptr<const Vocabulary> vocabulary = Vocabulary::read(typesOfScenes());
    require(vocabulary != nullptr, "the types of the scenes compile");
    authoring::Draft draft;
    draft.load("Main.tprefab", *text);
    authoring::declarationsOf(*draft.find("Main.tprefab"));
    readAndEdit(draft, {draft, vocabulary}, static_cast<std::uint32_t>(input.size()));

    Sources sources = typesOfScenes();
    sources.add("Main.tprefab", *text);
    // Assets are left to the target for code, which keeps them to one folder.
    return text->find("asset") == std::string::npos && compileAndLower(sources);
}

std::vector<std::string> sceneSeeds()
{
    const std::string own = readSample(projectPath("tests/fuzz/game/Main.tprefab"));
    std::vector<std::string> seeds{own, withoutComments(own)};
    for (const std::string& text : readSamples("assets", ".tprefab"))
        seeds.push_back(withoutComments(text));
    for (const std::string& text : readSamples("tests/cases/prefabs", ".tide")) {
        std::string& prefabs = seeds.emplace_back();
        for (const authoring::PrefabText& prefab : authoring::outlineOf(text).prefabs)
            prefabs += withoutComments(prefab.root.span.in(text));
    }
    return seeds;
}

std::vector<std::string> sceneWords()
{
    return namesIn(std::vector{withoutComments(typesOfScenes()[FileId{}].text()),
                               withoutComments(sceneSeeds().front()),
                               std::string("using namespace default null true false local Math ChildOf")});
}

} // namespace

const Target scenesTarget{"scenes", runScene, sceneSeeds, sceneWords};

} // namespace tidepool::fuzz
