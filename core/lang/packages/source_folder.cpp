#include "core/lang/packages/source_folder.h"

#include "core/base/folder_walk.h"
#include "core/lang/packages/package_list.h"

#include <algorithm>
#include <set>

namespace tidepool {

std::optional<std::filesystem::path> findListFile(const std::filesystem::path& folder)
{
    std::error_code error;
    if (std::filesystem::exists(folder / packages::listFileName, error))
        return folder / packages::listFileName;
    std::optional<std::filesystem::path> found;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        if (packages::isListFile(*entry) && (!found || entry->path() < *found))
            found = *entry;
    }
    return found;
}

std::vector<std::filesystem::path> findSourceFiles(const std::filesystem::path& folder,
                                                   bool (*isWanted)(const std::filesystem::path&))
{
    FolderContents contents = walkFolder(folder, [](const std::filesystem::path& inner, int depth) {
        return !(depth == 0 && inner.filename() == "build") && !findListFile(inner);
    });
    if (contents.failure)
        throw std::filesystem::filesystem_error(*contents.failure);

    std::vector<std::filesystem::path> files;
    std::set<std::filesystem::path> seen;
    for (std::filesystem::path& file : contents.files) {
        // A library is linked under one name and loaded under another, so it may well be there twice.
        std::error_code leadsNowhere;
        if (isWanted(file) &&
            (seen.insert(canonical(file, leadsNowhere)).second || leadsNowhere || hasExtension(file, ".so")))
            files.push_back(std::move(file));
    }
    sortSourceFiles(files);
    return files;
}

void sortSourceFiles(std::vector<std::filesystem::path>& files)
{
    // Paths would compare part by part, and the order is that of their bytes.
    std::ranges::sort(files, {}, [](const std::filesystem::path& file) { return file.generic_string(); });
}

} // namespace tidepool
