#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace tidepool {

/// Calls the real program as a user would, in a folder of its own and, unless told, with no display.
class TerminalSession {
public:
    struct Outcome {
        /// -1 if it crashed or hung.
        int status;
        QString out;
        QString err;
    };

    TerminalSession();

    /// Makes the folders on the way.
    void write(const QString& name, const QByteArray& text) const;
    QByteArray read(const QString& name) const;
    QString path(const QString& name) const { return m_folder.filePath(name); }

    void setVariable(const QString& name, const QString& value) { m_environment.insert(name, value); }

    void start(QProcess& process, const QStringList& arguments) const;
    Outcome call(const QStringList& arguments) const;
    /// The arguments are split as a shell would.
    Outcome call(const QString& arguments) const { return call(QProcess::splitCommand(arguments)); }

private:
    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

} // namespace tidepool
