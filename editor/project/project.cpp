#include "editor/project/project.h"

#include "core/base/hasher.h"
#include "core/lang/assets/assets.h"
#include "editor/project/documents.h"
#include "editor/project/settings/c_permission.h"
#include "editor/widgets/background.h"
#include "editor/widgets/wording.h"

#include <QElapsedTimer>

#include <algorithm>

namespace tidepool {
namespace {

/// The editor waits for a pause in the edits, which is as long as compiling last took, within these.
constexpr int shortestPause = 25;
constexpr int longestPause = 400;

/// C files are not among the sources, so the same text may then give another result.
bool mayDependOnC(const Compilation& compilation)
{
    return !compilation.program || !compilation.program->cDeclarations.empty();
}

std::uint64_t outsideDigestOf(const Compilation& compilation)
{
    Hasher hasher;
    hasher.add(compilation.assets->digest);
    for (const FileId id : compilation.sources->ids()) {
        if ((*compilation.sources)[id].origin() == SourceOrigin::Package)
            hasher.addText((*compilation.sources)[id].text());
    }
    return hasher.digest();
}

} // namespace

struct Project::Outcome {
    Compilation compilation;
    /// Why the files could not be read, or empty.
    std::string error;
    int milliseconds = 0;
};

Project::Project(Documents& documents) : m_documents(documents), m_watcher(documents.game())
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(shortestPause);
    connect(&m_pause, &QTimer::timeout, this, &Project::compile);
    connect(&documents, &Documents::changed, this, &Project::compileSoon);
    connect(&m_watcher, &FolderWatcher::changed, this, &Project::read);
    connect(&m_watcher, &FolderWatcher::listingChanged, this, &Project::listingChanged);
    read();
}

const std::filesystem::path& Project::path() const
{
    return m_documents.game();
}

QString Project::title() const
{
    if (m_lastGoodProgram && !m_lastGoodProgram->settings.title.empty())
        return toQString(m_lastGoodProgram->settings.title);
    return pathText(path().filename());
}

bool Project::isCompiling() const
{
    return m_isBusy || m_pause.isActive() || m_watcher.isPending() || m_documents.isBeingTyped();
}

bool Project::hasErrors() const
{
    return std::ranges::any_of(m_findings, &Finding::isError);
}

bool Project::hasErrorsOnlyInScenes() const
{
    const auto error = std::ranges::find_if(m_findings, &Finding::isError);
    return error != m_findings.end() && m_lastGoodProgram && error->sources == m_lastGoodProgram->sources;
}

void Project::read()
{
    m_documents.readDisk();
    compile();
}

void Project::compileSoon()
{
    m_isOvertaken = true;
    m_pause.start();
}

void Project::compile()
{
    if (std::exchange(m_isBusy, true)) {
        m_pause.start();
        return;
    }
    m_pause.stop();
    m_isOvertaken = false;
    const CCode cCode = cPermissionOf(path()) == CPermission::Granted ? CCode::Built : CCode::Ignored;
    runInBackground(m_compiler, [this, cCode, game = path(), sources = m_documents.sources(),
                                 error = m_documents.readError()]() mutable {
        QElapsedTimer timer;
        timer.start();
        Outcome outcome{.error = error};
        try {
            if (error.empty())
                outcome.compilation =
                    compileGame(game, std::move(sources), editorCompileOptions(), cCode).compilation;
        } catch (const GameError& failure) {
            outcome.error = failure.what();
        }
        outcome.milliseconds = static_cast<int>(timer.elapsed());
        QMetaObject::invokeMethod(this, [this, outcome] { adopt(outcome); }, Qt::QueuedConnection);
    });
}

void Project::adopt(const Outcome& outcome)
{
    m_isBusy = false;
    m_pause.setInterval(std::clamp(outcome.milliseconds, shortestPause, longestPause));
    // Showing it would take the preview back to before the latest edit.
    if (m_isOvertaken && m_sources)
        return;

    const Compilation& compilation = outcome.compilation;
    if (!outcome.error.empty()) {
        m_findings = {Finding::general(outcome.error)};
        emit compiled();
    } else {
        const std::uint64_t digest = outsideDigestOf(compilation);
        const bool hasOutsideChanged = std::exchange(m_outsideDigest, digest).value_or(digest) != digest;
        if (!m_sources || hasErrors() || hasOutsideChanged || mayDependOnC(compilation) ||
            *m_sources != *compilation.sources) {
            m_sources = compilation.sources;
            m_findings.clear();
            for (const Diagnostic& diagnostic : compilation.diagnostics)
                m_findings.push_back({m_sources, diagnostic});
            if (compilation.program)
                m_lastGoodProgram = compilation.program;
            emit compiled();
        }
        if (hasOutsideChanged)
            m_documents.rereadDeclarations();
        m_watcher.follow(compilation);
    }
    if (!isCompiling())
        emit settled();
}

} // namespace tidepool
