#include "tests/app/terminal_session.h"

#include <QDir>

namespace tidepool {

TerminalSession::TerminalSession()
{
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        m_environment.remove(name);
    // The user's own settings and recent games stay untouched.
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        m_environment.insert(name, m_folder.path());
}

void TerminalSession::write(const QString& name, const QByteArray& text) const
{
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QFile::WriteOnly) || file.write(text) < 0)
        qFatal("cannot write %s", qPrintable(file.fileName()));
}

QByteArray TerminalSession::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void TerminalSession::start(QProcess& process, const QStringList& arguments) const
{
    process.setWorkingDirectory(m_folder.path());
    process.setProcessEnvironment(m_environment);
    process.start(TIDEPOOL_PROGRAM, arguments);
}

TerminalSession::Outcome TerminalSession::call(const QStringList& arguments) const
{
    QProcess process;
    start(process, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace tidepool
