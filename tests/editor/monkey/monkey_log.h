#pragma once

#include <QCryptographicHash>
#include <QFile>
#include <QString>

namespace tidepool {

/// What the monkey last did, and the first thing that went wrong. There is one at a time.
///
/// While it lives, a warning from Qt and a finding of the world's validator are failures. A crash or a
/// hang prints the story before the process ends.
class MonkeyLog {
public:
    /// Every line is written to `path`, unless that is empty.
    MonkeyLog(unsigned seed, const QString& path);
    MonkeyLog(const MonkeyLog&) = delete;
    MonkeyLog& operator=(const MonkeyLog&) = delete;
    ~MonkeyLog();

    /// Starts a line, and gives the editor a new stretch of time to get through it.
    void begin(const QString& line);
    void add(const QString& words);
    /// From any thread.
    static void fail(const QString& why);

    /// Empty while all is well.
    QString failure() const;
    /// The seed and the last lines.
    void print() const;
    /// How often a match has been through the validator.
    int validations() const;
    /// Of all finished lines, to tell at a glance whether two runs took the same path.
    QByteArray digest() const { return m_digest.result().toHex().first(8); }

private:
    QFile m_file;
    QCryptographicHash m_digest{QCryptographicHash::Sha1};
};

} // namespace tidepool
