#include "editor/project/folder_watcher.h"

#include "core/base/file_names.h"
#include "core/base/folder_walk.h"
#include "core/lang/assets/assets.h"
#include "core/lang/packages/package_list.h"
#include "core/runtime/c/c_build.h"
#include "editor/widgets/wording.h"

#include <QDir>

#include <ranges>

namespace tidepool {
namespace {

/// A text editor saves in several steps. This long after the last, the file is whole.
constexpr std::chrono::milliseconds quietPeriod{40};
/// The system allows only so many watches.
constexpr qsizetype mostWatchedFolders = 512;
constexpr qsizetype mostWatchedAssets = 2048;

/// The source files of a game or a package, and every folder that a new one could appear in.
QStringList pathsOfFolder(const QString& path)
{
    const QFileInfo game(path);
    QStringList paths;
    if (game.exists())
        paths << game.absoluteFilePath();
    qsizetype entered = 0;
    const FolderContents contents =
        walkFolder(toPath(game.absoluteFilePath()),
                   [&](const std::filesystem::path&, int) { return ++entered < mostWatchedFolders; });
    for (const std::filesystem::path& file : contents.files) {
        if (isSourceFile(file) || isPartOfCBuild(file) || packages::isListFile(file))
            paths << pathText(file);
    }
    for (const std::filesystem::path& folder : contents.folders | std::views::take(mostWatchedFolders))
        paths << pathText(folder);
    paths.sort();
    // The parent tells when the game itself goes or comes back.
    return paths << game.absolutePath();
}

} // namespace

FolderWatcher::FolderWatcher(std::filesystem::path game) : m_game(std::move(game))
{
    m_quietPeriod.setSingleShot(true);
    m_quietPeriod.setInterval(quietPeriod);
    connect(&m_quietPeriod, &QTimer::timeout, this, [this] {
        // Watching begins before reading, so that no change can fall between the two.
        const QStringList before = m_watched;
        watchAnew();
        emit changed();
        // A new folder may have been filled before it was watched.
        if (m_watched != before)
            emit listingChanged();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quietPeriod, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (pathsToWatch() != m_watched)
            m_quietPeriod.start();
        emit listingChanged();
    });
    watchAnew();
}

void FolderWatcher::follow(const Compilation& compilation)
{
    QStringList packages;
    for (const FileId id : compilation.sources->ids()) {
        const SourceFile& file = (*compilation.sources)[id];
        if (file.origin() == SourceOrigin::Package && packages::isPackageList(file) && !file.path().empty())
            packages << pathText(file.path().parent_path());
    }
    if (packages == m_packages && compilation.assets->paths == m_assets)
        return;
    m_packages = packages;
    m_assets = compilation.assets->paths;
    // What is new was read before it was watched.
    if (pathsToWatch() != m_watched)
        m_quietPeriod.start();
}

QStringList FolderWatcher::pathsToWatch() const
{
    QStringList paths = pathsOfFolder(pathText(m_game));
    for (const QString& package : m_packages)
        paths << pathsOfFolder(package);

    QStringList assets;
    for (const AssetPath& asset : m_assets) {
        if (QFileInfo::exists(pathText(asset.searchedFolder())))
            paths << QDir::cleanPath(pathText(asset.searchedFolder()));
        for (const std::string& file : asset.findFiles())
            assets << pathText(asset.folder / file);
    }
    paths << assets.mid(0, mostWatchedAssets);
    paths.removeDuplicates();
    return paths;
}

void FolderWatcher::watchAnew()
{
    // A watch stays with a file that is moved or replaced, so all are made anew.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_watched = pathsToWatch();
    m_watcher.addPaths(m_watched);
}

} // namespace tidepool
