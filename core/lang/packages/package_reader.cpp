#include "core/lang/packages/package_reader.h"

#include "core/base/embedded_file.h"
#include "core/base/file_names.h"
#include "core/base/text_file.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/packages/problems.h"
#include "core/lang/packages/source_folder.h"

#include <algorithm>
#include <array>
#include <span>

namespace tidepool {

/// Defined by the build.
std::span<const EmbeddedFile> bundledPackageFiles();

namespace packages {
namespace {

namespace fs = std::filesystem;
using EntryKind = PackageList::Entry::Kind;

/// Those that come with Tide's own engine.
constexpr std::array<std::string_view, 4> foreignBundledPackages{"box2d", "box3d", "particles", "rooms"};

FileId addFolderFile(Sources& sources, const SourceFile& from, const fs::path& relative)
{
    const fs::path path = normalPath(from.path().parent_path() / relative);
    const fs::path name = normalPath(fs::path(from.name()).parent_path() / relative);
    return sources.add(name.string(), readSourceFile(path, name).text, SourceOrigin::Package, path);
}

FileId addBundledFile(Sources& sources, const EmbeddedFile& file)
{
    return sources.add("packages/" + std::string(file.path), std::string(file.contents),
                       SourceOrigin::Package);
}

/// Nothing if the package has no list.
std::optional<FileId> addList(Sources& sources, const SourceFile& from, const PackageList::Entry& entry)
{
    const fs::path place = entry.place.text;
    if (entry.kind == EntryKind::Folder) {
        if (const std::optional<fs::path> list = findListFile(from.path().parent_path() / place))
            return addFolderFile(sources, from, place / list->filename());
    }
    for (const EmbeddedFile& file : bundledPackageFiles()) {
        if (file.path == (place / listFileName).generic_string())
            return addBundledFile(sources, file);
    }
    return std::nullopt;
}

std::vector<FileId> addSourceFiles(Sources& sources, const SourceFile& from, const PackageList::Entry& entry)
{
    std::vector<FileId> files;
    if (entry.kind == EntryKind::Folder) {
        const fs::path folder = from.path().parent_path() / entry.place.text;
        const std::vector<fs::path> found = findSourceFiles(folder);
        refuseOversizedSources(found);
        for (const fs::path& file : found)
            files.push_back(addFolderFile(sources, from, entry.place.text / file.lexically_relative(folder)));
    }
    for (const EmbeddedFile& file : bundledPackageFiles()) {
        if (file.path.starts_with(entry.place.text + '/') && isSourceFile(file.path))
            files.push_back(addBundledFile(sources, file));
    }
    return files;
}

std::string listBundledPackages()
{
    std::string names;
    for (const EmbeddedFile& file : bundledPackageFiles()) {
        if (file.path.ends_with(listFileName))
            names +=
                fmt::format("{}'{}'", names.empty() ? "" : ", ", file.path.substr(0, file.path.find('/')));
    }
    return names;
}

void explainMissingPackage(const SourceFile& from, const PackageList::Entry& entry, Diagnostics& diagnostics)
{
    const auto& [text, range] = entry.place;
    if (entry.kind == EntryKind::Git)
        diagnostics.report(checker::problem::notSupported, range, "a package from git").hint =
            "clone it, and list its folder";
    else if (std::ranges::count(foreignBundledPackages, text) > 0)
        diagnostics.report(checker::problem::notSupported, range, fmt::format("the package '{}'", text));
    else if (entry.kind == EntryKind::Bundled)
        diagnostics.report(problem::unknownBundled, range, text, listBundledPackages());
    else if (!fs::is_directory(from.path().parent_path() / text))
        diagnostics.report(problem::unreadable, range, text, "there is no such folder").hint =
            "the path starts at this file's folder";
    else
        diagnostics.report(problem::notAPackage, range, text);
}

} // namespace

std::optional<ReadPackage> readPackage(Sources& sources, const SourceFile& from,
                                       const PackageList::Entry& entry, const syntax::Symbols& symbols,
                                       Diagnostics& diagnostics)
{
    const auto& [text, range] = entry.place;
    try {
        const int errorsBefore = diagnostics.errorCount();
        const std::optional<FileId> file = addList(sources, from, entry);
        const PackageList list =
            file ? parsePackageList(sources, *file, symbols, diagnostics) : PackageList();
        if (list.name)
            return ReadPackage{{list.name->text, addSourceFiles(sources, from, entry)}, list, entry.place};
        if (diagnostics.errorCount() == errorsBefore)
            explainMissingPackage(from, entry, diagnostics);
    } catch (const FileError& error) {
        diagnostics.report(problem::unreadable, range, text, error.what());
    } catch (const fs::filesystem_error& error) {
        diagnostics.report(problem::unreadable, range, text, error.code().message());
    }
    return std::nullopt;
}

std::string readPackageName(const SourceFile& from, const PackageList::Entry& entry,
                            const syntax::Symbols& symbols)
{
    Sources unkept;
    Diagnostics unheard;
    const std::optional<ReadPackage> read = readPackage(unkept, from, entry, symbols, unheard);
    return read ? read->package.name : "";
}

} // namespace packages
} // namespace tidepool
