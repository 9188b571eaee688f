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

    void setDisplay(const QString& display) { m_environment.insert("DISPLAY", display); }

    /// The arguments are split as a shell would.
    void start(QProcess& process, const QString& arguments) const;
    Outcome call(const QString& arguments) const;

private:
    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

} // namespace tidepool
