#include "core/lang/packages/source_folder.h"

#include "core/lang/packages/package_list.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Links to folders are not followed, since they may loop.
void collectSourceFiles(const std::filesystem::path& folder, bool isTop,
                        bool (*isWanted)(const std::filesystem::path&),
                        std::vector<std::filesystem::path>& files)
{
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
        const std::filesystem::path& path = entry.path();
        // Hidden files too: editors keep their locks and backups in them.
        if (path.filename().string().starts_with('.'))
            continue;
        std::error_code ignored;
        if (!entry.is_directory(ignored)) {
            if (isWanted(path))
                files.push_back(path);
        } else if (!entry.is_symlink(ignored) && !(isTop && path.filename() == "build") &&
                   !std::filesystem::exists(path / packages::listFileName, ignored)) {
            collectSourceFiles(path, false, isWanted, files);
        }
    }
}

} // namespace

std::vector<std::filesystem::path> findSourceFiles(const std::filesystem::path& folder,
                                                   bool (*isWanted)(const std::filesystem::path&))
{
    std::vector<std::filesystem::path> files;
    collectSourceFiles(folder, true, isWanted, files);
    sortSourceFiles(files);
    return files;
}

void sortSourceFiles(std::vector<std::filesystem::path>& files)
{
    // Paths would compare part by part, and the order is that of their bytes.
    std::ranges::sort(files, {}, [](const std::filesystem::path& file) { return file.generic_string(); });
}

} // namespace tidepool
