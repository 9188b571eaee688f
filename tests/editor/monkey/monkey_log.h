#pragma once

#include <QString>

namespace tidepool {

/// What the monkey last did, and the first thing that went wrong. There is one at a time.
///
/// While it lives, a warning from Qt and a finding of the world's validator are failures. A crash or a
/// hang prints the story before the process ends.
class MonkeyLog {
public:
    explicit MonkeyLog(unsigned seed);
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
};

} // namespace tidepool
