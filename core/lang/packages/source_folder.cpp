#include "core/lang/packages/source_folder.h"

#include "core/base/folder_walk.h"
#include "core/lang/packages/package_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace tidepool {
namespace {

struct SourceKind {
    std::string_view extension;
    std::uintmax_t mostMebibytes;
};

/// Compiling takes some 75 bytes of memory for each byte of code, and 25 for each of a scene.
constexpr std::array<SourceKind, 2> sourceKinds{{{".tide", 32}, {".tprefab", 128}}};

} // namespace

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

void refuseOversizedSources(const std::vector<std::filesystem::path>& files)
{
    for (const auto& [extension, mostMebibytes] : sourceKinds) {
        std::uintmax_t total = 0;
        std::pair<std::uintmax_t, std::filesystem::path> largest;
        for (const std::filesystem::path& file : files) {
            std::error_code leftToItsReader;
            const std::uintmax_t size = file_size(file, leftToItsReader);
            if (leftToItsReader || !hasExtension(file, extension))
                continue;
            total += size;
            largest = std::max(largest, {size, file});
        }
        if (total > mostMebibytes << 20)
            throw FileError(fmt::format("'{}': with it the {} files have {} MiB, and the limit is {} MiB",
                                        largest.second.string(), extension, ((total - 1) >> 20) + 1,
                                        mostMebibytes));
    }
}

TextFile readSourceFile(const std::filesystem::path& path, const std::filesystem::path& shownName)
try {
    return readTextFile(path);
} catch (const FileError& error) {
    throw FileError(fmt::format("'{}': {}", shownName.string(), error.what()));
}

} // namespace tidepool
