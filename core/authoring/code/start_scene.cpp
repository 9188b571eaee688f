#include "core/authoring/code/start_scene.h"

#include "core/authoring/code/code_file.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/authoring/scenes/tree_edits.h"
#include "core/lang/packages/package_list.h"

#include <algorithm>
#include <deque>

namespace tidepool::authoring {
namespace {

constexpr std::string_view startSetting = "startScene";

/// The `settings` block that has the start scene, or else the first one.
struct SettingsBlock {
    const CodeFile* file = nullptr;
    const CodeFile::Item* item = nullptr;
    const syntax::Initializer* start = nullptr;
};

std::deque<CodeFile> filesWithSettings(const Draft& draft)
{
    std::deque<CodeFile> files;
    for (const auto& [path, document] : draft.documents()) {
        if (!packages::isListFile(path) && document.text.find("settings") != std::string::npos)
            files.emplace_back(draft, document);
    }
    return files;
}

SettingsBlock findSettings(const std::deque<CodeFile>& files)
{
    SettingsBlock first;
    for (const CodeFile& file : files) {
        for (const CodeFile::Item& item : file.items()) {
            const auto* block = std::get_if<syntax::SettingsDecl>(&item.declaration->node);
            if (!block)
                continue;
            for (const syntax::Initializer& setting : block->settings) {
                if (setting.name.text == startSetting)
                    return {&file, &item, &setting};
            }
            if (!first.file)
                first = {&file, &item};
        }
    }
    return first;
}

void addSetting(const Layout& layout, const syntax::Decl& declaration, const std::string& setting,
                Splices& splices)
{
    const std::vector<syntax::Initializer>& others =
        std::get<syntax::SettingsDecl>(declaration.node).settings;
    if (!others.empty()) {
        const SourceRange last = others.back().range;
        layout.insertAfter(splices, layout.skipTrivia(last.end) + 1, setting,
                           layout.indentationAt(last.begin));
        return;
    }
    const std::size_t open = layout.skipTrivia(declaration.range.begin + std::string_view("settings").size());
    layout.insertAfter(splices, open + 1, setting,
                       std::string(layout.indentationAt(open)).append(layout.step()));
    if (open + 2 == declaration.range.end)
        splices.insert(open + 1, " ");
}

std::string spellScene(const SceneReader& reader, const NameScope& scope, const std::string& scene)
{
    if (const PrefabSource prefab = reader.draft().findPrefab(scene))
        return spellPrefab(reader.draft(), scope, prefab);
    const std::optional<ComponentId> id = reader.program().findComponent(scene);
    if (!id || !reader.program()[*id].isScene)
        throw Refusal("The game has no scene or prefab {}.", scene);
    return reader.vocabulary().spell(scope, *reader.program()[*id].type);
}

} // namespace

void setStartScene(SceneWriter& writer, const std::filesystem::path& game, const std::string& scene)
{
    writer.flush();
    const std::deque<CodeFile> files = filesWithSettings(writer.draft());
    const SettingsBlock block = findSettings(files);
    const std::string name = spellScene(writer.reader(), block.item ? block.item->scope : NameScope(), scene);
    const std::string setting = fmt::format("{} = {};", startSetting, name);
    if (!block.file) {
        addToGame(writer.transaction(), game, "settings.tide", fmt::format("settings {{ {} }}", setting));
        return;
    }
    Splices splices;
    if (block.start)
        splices.replace(block.file->layout().text(), spanOf(block.start->value->range), name);
    else
        addSetting(block.file->layout(), *block.item->declaration, setting, splices);
    writer.transaction().splice(block.file->document().path, std::move(splices));
}

bool setsStartScene(const Draft& draft)
{
    return findSettings(filesWithSettings(draft)).start != nullptr;
}

} // namespace tidepool::authoring
