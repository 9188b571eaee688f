#include "core/authoring/scenes/scene_files.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/naming.h"
#include "core/base/ascii.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

std::string layoutHandlers(const Program::Component& scene, const std::string& layout)
{
    return fmt::format(R"(// What the editor placed in {0} is the prefab {1}, which comes and goes with it.
{2}component {1}Link {{ {3} layout; }}

{2}event(Spawned) Load{1}(with {0})
{{
    this.Add({1}Link {{ layout = Scene.Load({1}) }});
}}

{2}event(Destroyed) Unload{1}({1}Link link)
{{
    Scene.Unload(link.layout);
}})",
                       scene.type->name, layout, scene.isLocal ? "local " : "",
                       scene.isLocal ? "LocalEntity" : "Entity");
}

} // namespace

bool isPathTaken(const Draft& draft, const std::filesystem::path& path)
{
    return std::ranges::any_of(draft.documents(), [&](const auto& entry) {
        return ascii::equalsIgnoringCase(entry.first.string(), path.string());
    });
}

std::string addToGame(Transaction& transaction, const std::filesystem::path& game,
                      const std::filesystem::path& fileName, std::string_view passage)
{
    const Draft& draft = transaction.draft();
    if (const Document* only = draft.find(game)) {
        requireParsed(*only);
        const Layout layout(only->text);
        const bool endsInLineEnd = layout.lineStart(only->text.size()) == only->text.size();
        Splices splices;
        splices.insert(only->text.size(), fmt::format("{}{}{}", endsInLineEnd ? "" : layout.lineEnd(),
                                                      layout.lineEnd(), layout.asLines(passage, {})));
        transaction.splice(game, std::move(splices));
        return only->outline.scope.space;
    }
    std::filesystem::path path = game / fileName;
    for (int number = 2; isPathTaken(draft, path); ++number)
        path.replace_filename(
            fmt::format("{}{}{}", fileName.stem().string(), number, fileName.extension().string()));
    transaction.makeFile(path, fmt::format("{}\n", passage));
    return {};
}

std::string unusedName(const SceneReader& reader, std::string_view typed, std::string_view fallback)
{
    // A new name must hide nothing that some file sees.
    const auto isTaken = [&](const std::string& name) {
        for (const auto& [path, document] : reader.draft().documents()) {
            for (const std::string& meaning : document.outline.scope.meaningsOf(name)) {
                if (reader.vocabulary().declares(meaning) || reader.draft().findPrefab(meaning))
                    return true;
            }
        }
        return false;
    };
    NamePicker names;
    const std::string wanted = identifierFor(typed, fallback);
    std::string name = names.pick(wanted);
    while (isTaken(name))
        name = names.pick(wanted);
    return name;
}

std::string createPrefab(SceneWriter& writer, const std::filesystem::path& game, std::string_view typedName,
                         std::string_view body)
{
    const std::string name = unusedName(writer.reader(), typedName, "Prefab");
    writer.flush();
    const std::string space =
        addToGame(writer.transaction(), game, name + ".tprefab", fmt::format("prefab {}\n{}", name, body));
    return NameScope{space}.qualify(name);
}

std::string layoutNameOf(std::string_view codeScene)
{
    std::string name(codeScene);
    std::erase(name, '.');
    return name + "Layout";
}

std::string findLayoutOf(const Draft& draft, std::string_view codeScene)
{
    const std::string name = layoutNameOf(codeScene);
    for (const PrefabSource& source : draft.prefabs()) {
        if (lastPartOf(source.prefab->name) == name)
            return source.prefab->name;
    }
    return {};
}

std::string createLayoutOf(SceneWriter& writer, const std::filesystem::path& game, ComponentId codeScene)
{
    const Program::Component& scene = writer.reader().program()[codeScene];
    const std::string name = layoutNameOf(scene.type->name);
    if (unusedName(writer.reader(), name, name) != name)
        throw Refusal("What is placed in {} goes into a prefab {}, but the code already uses that name.",
                      scene.type->name, name);
    std::string layout = createPrefab(writer, game, name);
    addToGame(writer.transaction(), game, name + ".tide", layoutHandlers(scene, name));
    return layout;
}

} // namespace tidepool::authoring
