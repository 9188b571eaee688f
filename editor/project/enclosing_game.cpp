#include "editor/project/enclosing_game.h"

#include "core/base/text_file.h"
#include "core/lang/packages/package_list.h"
#include "core/lang/packages/source_folder.h"
#include "core/runtime/recording/recording_file.h"

#include <QDir>

#include <algorithm>

namespace tidepool {
namespace {

/// The nearest first. Those that hold all of a user's files are left out.
std::vector<std::filesystem::path> foldersAround(const std::filesystem::path& file)
{
    const std::filesystem::path home = QDir::home().filesystemAbsolutePath();
    std::vector<std::filesystem::path> folders;
    for (auto folder = file.parent_path(); folder != home && folder.has_relative_path();
         folder = folder.parent_path())
        folders.push_back(folder);
    return folders;
}

bool listsAGamesPackages(const std::filesystem::path& folder)
try {
    Sources sources;
    const FileId list =
        sources.add(std::string(packages::listFileName),
                    readTextFile(findListFile(folder).value_or(folder / packages::listFileName)).text);
    Diagnostics ignored;
    return !packages::parsePackageList(sources, list, {}, ignored).name;
} catch (const FileError&) {
    return false;
}

/// Counts what a game has once at most.
struct StartCount {
    int mains = 0;
    int startScenes = 0;

    void add(const std::vector<syntax::Decl>& declarations)
    {
        for (const syntax::Decl& declaration : declarations) {
            if (const auto* record = std::get_if<syntax::RecordDecl>(&declaration.node))
                mains += record->kind == syntax::RecordDecl::Kind::Scene && record->name.text == "Main";
            else if (const auto* prefab = std::get_if<syntax::PrefabDecl>(&declaration.node))
                mains += prefab->root.name.text == "Main";
            else if (const auto* space = std::get_if<syntax::NamespaceDecl>(&declaration.node))
                add(space->declarations);
            else if (const auto* block = std::get_if<syntax::SettingsDecl>(&declaration.node))
                startScenes += std::ranges::any_of(block->settings, [](const syntax::Initializer& setting) {
                    return setting.name.text == "startScene";
                });
        }
    }

    int games() const { return std::max(mains, startScenes); }
};

/// It counts no further than two.
int countGamesIn(const std::filesystem::path& folder)
{
    StartCount count;
    for (const std::filesystem::path& file : findSourceFiles(folder)) {
        Sources sources;
        Diagnostics ignored;
        count.add(syntax::parse(sources, sources.add(file.string(), readTextFile(file).text), {}, ignored)
                      .declarations);
        if (count.games() > 1)
            break;
    }
    return count.games();
}

bool holdsSourcesItself(const std::filesystem::path& folder)
{
    return std::ranges::any_of(std::filesystem::directory_iterator(folder),
                               [](const auto& entry) { return isSourceFile(entry.path()); });
}

std::optional<std::filesystem::path> widestFolderOfOneGame(const std::vector<std::filesystem::path>& folders)
{
    std::optional<std::filesystem::path> widest;
    for (const std::filesystem::path& folder : folders) {
        try {
            const bool holdsSources = holdsSourcesItself(folder);
            const int games = holdsSources ? countGamesIn(folder) : 0;
            if (games == 1)
                widest = folder;
            else if (games > 1 || widest)
                break;
        } catch (const std::runtime_error&) {
            // What cannot be read could not be opened either.
            break;
        }
    }
    return widest;
}

} // namespace

bool isRecording(const std::filesystem::path& file)
{
    return hasExtension(file, '.' + std::string(recordingExtension));
}

std::optional<std::filesystem::path> findEnclosingGame(const std::filesystem::path& file)
{
    const std::filesystem::path absolute = absolutePathOf(file);
    const std::vector<std::filesystem::path> folders = foldersAround(absolute);
    if (const auto listed = std::ranges::find_if(folders, listsAGamesPackages); listed != folders.end())
        return *listed;
    if (std::optional<std::filesystem::path> widest = widestFolderOfOneGame(folders))
        return widest;
    return hasExtension(absolute, ".tide") ? std::optional(absolute) : std::nullopt;
}

} // namespace tidepool
