#include "core/runtime/game_files.h"

#include "core/base/file_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>

namespace tidepool {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseToRead(const fs::path& path, std::error_code why)
{
    throw GameError(fmt::format("cannot read '{}': {}", path.string(), why.message()));
}

/// Adds the source files under `folder`. Links to folders are not followed, since they may loop.
void collectSourceFiles(const fs::path& folder, bool isTop, std::vector<fs::path>& files)
{
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        // Hidden files too: editors keep their locks and backups in them.
        if (path.filename().string().starts_with('.'))
            continue;
        std::error_code ignored;
        if (!entry->is_directory(ignored)) {
            if (isSourceFile(path))
                files.push_back(path);
        } else if (!entry->is_symlink(ignored) && !(isTop && path.filename() == "build") &&
                   !fs::exists(path / "tide.packages", ignored)) {
            collectSourceFiles(path, false, files);
        }
    }
    if (error)
        refuseToRead(folder, error);
}

std::string readSourceFile(const fs::path& path)
{
    std::error_code error;
    if (!fs::is_regular_file(path, error)) {
        if (error)
            refuseToRead(path, error);
        throw GameError(fmt::format("cannot read '{}': it is not a regular file", path.string()));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file)
        refuseToRead(path, {errno, std::generic_category()});
    return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
}

fs::path absolutePathOf(const fs::path& path)
{
    const fs::path absolute = fs::absolute(path).lexically_normal();
    return absolute.has_filename() ? absolute : absolute.parent_path();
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
    collectSourceFiles(path, true, files);
    if (files.empty())
        throw GameError(fmt::format("'{}' is not a game: it holds no .tide file", path.string()));
    // Paths would compare part by part, and the order is that of their bytes.
    std::ranges::sort(files, {}, [](const fs::path& file) { return file.generic_string(); });
    return files;
}

std::string LoadedGame::title() const
{
    const auto& program = compilation.program;
    return program && !program->settings.title.empty() ? program->settings.title : name;
}

LoadedGame loadGame(const fs::path& path)
{
    Sources sources;
    for (const fs::path& file : findGameFiles(path))
        sources.add(file.lexically_normal().string(), readSourceFile(file), SourceOrigin::Game,
                    absolutePathOf(file));

    fs::path absolute = absolutePathOf(path);
    std::string name = (fs::is_directory(absolute) ? absolute.filename() : absolute.stem()).string();
    return {std::move(name), std::move(absolute), compile(std::move(sources))};
}

} // namespace tidepool
