#include "editor/project/saving/saving_elsewhere.h"

#include "core/base/file_names.h"
#include "core/base/replace_file.h"
#include "core/runtime/game_files.h"
#include "editor/project/documents.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

namespace fs = std::filesystem;

fs::path counterpartOf(const fs::path& file, const Documents& documents, const fs::path& place)
{
    return documents.isSingleFile() ? place : place / file.lexically_relative(documents.game());
}

/// The files on disk, and those that saving would make.
std::set<fs::path> allFilesOf(const Documents& documents)
{
    const std::vector<fs::path> modified = documents.modifiedFiles();
    std::set<fs::path> files(modified.begin(), modified.end());
    for (const auto& [path, document] : documents.draft().documents())
        files.insert(path);
    return files;
}

/// Whether each file is there as it was last saved or as it is now, so that saving overwrites nobody's work.
bool holdsSameGame(const fs::path& place, const Documents& documents)
try {
    bool holdsAny = false;
    for (const fs::path& file : allFilesOf(documents)) {
        const fs::path other = counterpartOf(file, documents, place);
        if (!exists(other))
            continue;
        const std::string text = readTextFile(other).text;
        const auto isSame = [&](const std::string* known) { return known && *known == text; };
        if (!isSame(documents.savedText(file)) && !isSame(documents.latestText(file)))
            return false;
        holdsAny = true;
    }
    return holdsAny;
} catch (const FileError&) {
    return false;
}

/// Images, sounds, C and whatever else the user keeps there. Hidden files belong to other programs.
void copyOtherFiles(const fs::path& from, const fs::path& to, const std::set<fs::path>& sources)
{
    create_directories(to);
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(from, unreadable)) {
        const fs::path name = entry.path().filename();
        if (name.native().starts_with('.') || sources.contains(entry.path()))
            continue;
        // A linked folder that holds sources has become a real one there.
        if (entry.is_symlink() && !exists(to / name))
            create_symlink(weakly_canonical(entry.path(), unreadable), to / name);
        else if (entry.is_directory())
            copyOtherFiles(entry.path(), to / name, sources);
        else if (entry.is_regular_file() && copy_file(entry.path(), to / name))
            permissions(to / name, fs::perms::owner_write, fs::perm_options::add);
    }
}

void writeSources(const Documents& documents, const fs::path& place)
{
    std::vector<fs::path> deleted;
    for (const fs::path& file : allFilesOf(documents)) {
        const fs::path other = counterpartOf(file, documents, place);
        const std::string* text = documents.latestText(file);
        if (!text)
            deleted.push_back(other);
        else if (const std::error_code failure =
                     replaceFile(other, encodeText(*text, documents.formOf(file)), MissingFolders::AreMade))
            throw fs::filesystem_error("saving", other, failure);
    }
    for (const fs::path& file : deleted)
        fs::remove(file);
}

} // namespace

std::optional<QString> saveElsewhere(const Documents& documents, const fs::path& place)
try {
    const QString shown = shortPath(pathText(place));
    const fs::path way = weakly_canonical(place).lexically_relative(weakly_canonical(documents.game()));
    if (!way.empty() && *way.begin() != "..")
        return QString("Cannot save to %1: choose a place outside the game.").arg(shown);
    if (documents.isSingleFile() && !hasExtension(place, ".tide"))
        return QString("Cannot save to %1: the name of a game must end in .tide.").arg(shown);
    const bool getsCopy = !documents.isSingleFile() && (!exists(place) || is_empty(place));
    if (!documents.isSingleFile() && !getsCopy && !holdsSameGame(place, documents))
        return QString("Cannot save to %1: choose an empty folder, or one that this game was moved to.")
            .arg(shown);

    // The edits come first, since the disk may not have room for the rest.
    writeSources(documents, place);
    if (getsCopy)
        copyOtherFiles(documents.game(), place, allFilesOf(documents));
    // The editor is about to leave the game for this copy.
    findGameFiles(place);
    return std::nullopt;
} catch (const GameError& error) {
    return QString("The copy cannot be opened: %1.").arg(toQString(error.what()));
} catch (const fs::filesystem_error& failure) {
    return QString("Cannot save %1: %2.")
        .arg(shortPath(pathText(failure.path1())), toQString(failure.code().message()));
}

} // namespace tidepool
