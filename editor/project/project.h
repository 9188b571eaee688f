#pragma once

#include "core/runtime/game_files.h"
#include "editor/project/source_link.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

namespace tidepool {

/// The open game's files. It compiles them off the UI thread, and again whenever they change.
class Project final : public QObject {
    Q_OBJECT

public:
    explicit Project(std::filesystem::path path);

    const std::filesystem::path& path() const { return m_path; }
    QString title() const;

    /// Whether a change on disk is not compiled yet.
    bool isCompiling() const { return m_isReading || m_quietPeriod.isActive(); }
    /// The files as last read; null before that.
    const std::shared_ptr<const Sources>& sources() const { return m_sources; }
    const std::vector<Finding>& findings() const { return m_findings; }
    bool hasErrors() const;
    /// The newest program that compiled; null if none has.
    const std::shared_ptr<const Program>& lastGoodProgram() const { return m_lastGoodProgram; }

    /// Compiles the files again, as a change on disk would have it do.
    void read();

signals:
    /// The sources and findings are new.
    void compiled();
    /// Every change on disk has been dealt with, whether or not it touched the code.
    void settled();

private:
    struct Reading;

    void adopt(const Reading& reading);
    void watchFiles();

    std::filesystem::path m_path;
    std::shared_ptr<const Sources> m_sources;
    std::shared_ptr<const Program> m_lastGoodProgram;
    std::vector<Finding> m_findings;
    bool m_isReading = false;
    bool m_wasReadable = false;

    QFileSystemWatcher m_watcher;
    QStringList m_watched;
    QTimer m_quietPeriod;
    QThreadPool m_compiler;
};

} // namespace tidepool
