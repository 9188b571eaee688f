#include "core/runtime/game_files.h"

#include "core/base/file_names.h"
#include "core/lang/packages/package_list.h"
#include "core/lang/packages/source_folder.h"
#include "core/runtime/c/c_code.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <system_error>

namespace tidepool {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseToRead(const fs::path& path, std::error_code why)
{
    throw GameError(fmt::format("cannot read '{}': {}", path.string(), why.message()));
}

/// Those of the game's folder and of its packages. A game of one file has those that share its name.
CSources findCSources(const LoadedGame& game)
try {
    if (!fs::is_directory(game.path)) {
        CSources found{game.path.parent_path(), game.name};
        for (const fs::directory_entry& entry : fs::directory_iterator(found.folder)) {
            if (entry.path().stem() == game.name && isPartOfCBuild(entry.path()))
                found.files.push_back(entry.path());
        }
        std::ranges::sort(found.files);
        return found;
    }
    CSources found{game.path, "game", findSourceFiles(game.path, isPartOfCBuild)};
    const Sources& sources = *game.compilation.sources;
    for (const FileId id : sources.ids()) {
        const SourceFile& file = sources[id];
        if (file.origin() == SourceOrigin::Package && packages::isPackageList(file) && !file.path().empty())
            std::ranges::copy(findSourceFiles(absolutePathOf(file.path().parent_path()), isPartOfCBuild),
                              std::back_inserter(found.files));
    }
    return found;
} catch (const fs::filesystem_error& failure) {
    refuseToRead(failure.path1(), failure.code());
}

} // namespace

std::vector<fs::path> findGameFiles(const fs::path& path)
{
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found)
        throw GameError(fmt::format("there is no folder or file '{}'", path.string()));
    if (error)
        refuseToRead(path, error);

    if (!fs::is_directory(status)) {
        if (!hasExtension(path, ".tide"))
            throw GameError(fmt::format("'{}' is not a game: give a folder or a .tide file", path.string()));
        return {path};
    }

    std::vector<fs::path> files;
    try {
        files = findSourceFiles(path);
    } catch (const fs::filesystem_error& failure) {
        refuseToRead(failure.path1(), failure.code());
    }
    if (files.empty())
        throw GameError(fmt::format("'{}' is not a game: it holds no .tide file", path.string()));
    if (std::optional<fs::path> list = findListFile(path))
        files.push_back(std::move(*list));
    return files;
}

void sortGameFiles(std::vector<fs::path>& files)
{
    sortSourceFiles(files);
    std::ranges::stable_partition(files, [](const fs::path& file) { return !packages::isListFile(file); });
}

std::vector<GameFile> readGameFiles(const fs::path& path)
{
    const std::vector<fs::path> paths = findGameFiles(path);
    std::vector<GameFile> files;
    files.reserve(paths.size());
    try {
        refuseOversizedSources(paths);
        for (const fs::path& file : paths)
            files.push_back({file, readSourceFile(file, file)});
    } catch (const FileError& error) {
        throw GameError(fmt::format("cannot read {}", error.what()));
    }
    return files;
}

std::string LoadedGame::title() const
{
    const auto& program = compilation.program;
    return program && !program->settings.title.empty() ? program->settings.title : name;
}

LoadedGame loadGame(const fs::path& path, const CompileOptions& options, CCode cCode)
{
    Sources sources;
    for (auto& [file, contents] : readGameFiles(path))
        sources.add(normalPath(file).string(), std::move(contents.text), SourceOrigin::Game,
                    absolutePathOf(file));
    return compileGame(path, std::move(sources), options, cCode);
}

LoadedGame compileGame(const fs::path& path, Sources sources, const CompileOptions& options, CCode cCode)
{
    fs::path absolute = absolutePathOf(path);
    std::string name = (fs::is_directory(absolute) ? absolute.filename() : absolute.stem()).string();
    LoadedGame game{std::move(name), std::move(absolute), compile(std::move(sources), options)};
    if (cCode == CCode::Built && game.compilation.program && !game.compilation.program->cDeclarations.empty())
        bindCCode(game.compilation, findCSources(game));
    return game;
}

} // namespace tidepool
