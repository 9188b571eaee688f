#include "editor/project/project.h"

#include "core/base/file_names.h"
#include "core/lang/packages/package_list.h"
#include "core/runtime/c/c_build.h"
#include "editor/project/c_permission.h"
#include "editor/widgets/controls.h"

#include <QDir>

#include <algorithm>

namespace tidepool {
namespace {

/// A text editor saves in several steps. This long after the last, the file is whole.
constexpr std::chrono::milliseconds quietPeriod{80};
/// The system allows only so many watches.
constexpr qsizetype mostWatchedFolders = 512;

/// The source files of a game or a package, and every folder that a new one could appear in.
QStringList pathsOfFolder(const std::filesystem::path& path)
{
    const QFileInfo game(pathText(path));
    QStringList files;
    QStringList folders;
    if (game.exists())
        (game.isDir() ? folders : files) << game.absoluteFilePath();
    for (qsizetype next = 0; next < std::min(folders.size(), mostWatchedFolders); ++next) {
        const QDir::Filters filters = QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot;
        for (const QFileInfo& child : QDir(folders[next]).entryInfoList(filters)) {
            const std::filesystem::path name = toPath(child.fileName());
            if (child.isDir() || isSourceFile(name) || isPartOfCBuild(name) || name == packages::listFileName)
                (child.isDir() ? folders : files) << child.absoluteFilePath();
        }
    }
    // The parent tells when the game itself goes or comes back.
    return files << folders.mid(0, mostWatchedFolders) << game.absolutePath();
}

/// `sources` may be null.
QStringList pathsToWatch(const std::filesystem::path& game, const Sources* sources)
{
    QStringList paths = pathsOfFolder(game);
    for (const FileId id : sources ? sources->ids() : std::vector<FileId>()) {
        const SourceFile& file = (*sources)[id];
        if (file.origin() == SourceOrigin::Package && packages::isPackageList(file) && !file.path().empty())
            paths << pathsOfFolder(file.path().parent_path());
    }
    paths.removeDuplicates();
    return paths;
}

/// C files are not among the sources, so the same text may then give another result.
bool mayDependOnC(const Compilation& compilation)
{
    return !compilation.program || !compilation.program->cDeclarations.empty();
}

bool haveSameText(const Sources& first, const Sources& second)
{
    return std::ranges::equal(first.ids(), second.ids(), [&](FileId a, FileId b) {
        return first[a].name() == second[b].name() && first[a].text() == second[b].text();
    });
}

} // namespace

struct Project::Reading {
    Compilation compilation;
    /// Why the files could not be read, or empty.
    std::string error;
};

Project::Project(std::filesystem::path path) : m_path(std::move(path))
{
    m_quietPeriod.setSingleShot(true);
    m_quietPeriod.setInterval(quietPeriod);
    connect(&m_quietPeriod, &QTimer::timeout, this, &Project::read);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quietPeriod, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (pathsToWatch(m_path, m_sources.get()) != m_watched)
            m_quietPeriod.start();
    });
    read();
}

QString Project::title() const
{
    if (m_lastGoodProgram && !m_lastGoodProgram->settings.title.empty())
        return toQString(m_lastGoodProgram->settings.title);
    return pathText(m_path.filename());
}

bool Project::hasErrors() const
{
    return std::ranges::any_of(m_findings, &Finding::isError);
}

void Project::read()
{
    if (std::exchange(m_isReading, true)) {
        m_quietPeriod.start();
        return;
    }
    // Watching begins before reading, so that no change can fall between the two.
    watchFiles();
    const CCode cCode = cPermissionOf(m_path) == CPermission::Granted ? CCode::Built : CCode::Ignored;
    m_compiler.start([this, cCode] {
        Reading reading;
        try {
            reading.compilation = loadGame(m_path, {}, cCode).compilation;
        } catch (const GameError& error) {
            reading.error = error.what();
        }
        QMetaObject::invokeMethod(this, [this, reading] { adopt(reading); }, Qt::QueuedConnection);
    });
}

void Project::adopt(const Reading& reading)
{
    m_isReading = false;
    const Compilation& compilation = reading.compilation;
    const bool wasReadable = std::exchange(m_wasReadable, reading.error.empty());
    if (!reading.error.empty()) {
        m_findings = {Finding::general(reading.error)};
        emit compiled();
    } else if (!wasReadable || mayDependOnC(compilation) || hasErrors() ||
               !haveSameText(*m_sources, *compilation.sources)) {
        m_sources = compilation.sources;
        m_findings.clear();
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            m_findings.push_back({m_sources, diagnostic});
        if (compilation.program)
            m_lastGoodProgram = compilation.program;
        emit compiled();
    }
    // A package that is new was read before it was watched.
    if (pathsToWatch(m_path, m_sources.get()) != m_watched)
        m_quietPeriod.start();
    if (!isCompiling())
        emit settled();
}

void Project::watchFiles()
{
    // A watch stays with a file that is moved or replaced, so all are made anew.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_watched = pathsToWatch(m_path, m_sources.get());
    m_watcher.addPaths(m_watched);
}

} // namespace tidepool
