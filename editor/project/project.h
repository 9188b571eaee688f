#pragma once

#include "core/runtime/game_files.h"
#include "editor/project/folder_watcher.h"
#include "editor/project/source_link.h"

#include <QThreadPool>

namespace tidepool {

class Documents;

/// Compiles the open game off the UI thread, and again whenever it is edited here or on disk.
class Project final : public QObject {
    Q_OBJECT

public:
    explicit Project(Documents& documents);

    const std::filesystem::path& path() const;
    QString title() const;

    /// Whether some change is not compiled yet.
    bool isCompiling() const;
    /// The files as last compiled; null before that.
    const std::shared_ptr<const Sources>& sources() const { return m_sources; }
    const std::vector<Finding>& findings() const { return m_findings; }
    bool hasErrors() const;
    /// Such errors keep the game from playing, but not from compiling to a program to preview.
    bool hasErrorsOnlyInScenes() const;
    /// The newest program that compiled, though its scenes may have errors; null if none has.
    const std::shared_ptr<const Program>& lastGoodProgram() const { return m_lastGoodProgram; }

    /// Reads the files again and compiles them, as a change on disk would have it do.
    void read();

signals:
    /// The sources and findings are new.
    void compiled();
    /// Every change has been dealt with, whether or not it touched the code.
    void settled();
    /// Some file in the game's folders came or went.
    void listingChanged();

private:
    struct Outcome;

    void compileSoon();
    void compile();
    void adopt(const Outcome& outcome);

    Documents& m_documents;
    std::shared_ptr<const Sources> m_sources;
    std::shared_ptr<const Program> m_lastGoodProgram;
    std::vector<Finding> m_findings;
    /// Of the packages and assets that the last compilation read.
    std::optional<std::uint64_t> m_outsideDigest;

    bool m_isBusy = false;
    /// The text has changed since the running compilation took its copy.
    bool m_isOvertaken = false;
    FolderWatcher m_watcher;
    QTimer m_pause;
    QThreadPool m_compiler;
};

} // namespace tidepool
