#pragma once

#include <QDir>

#include <vector>

namespace tidepool::manual {

/// Every path here starts at it.
QDir project();
/// The README and all of docs/.
QStringList pages();
/// Null if there is no such file.
QString read(const QString& path);

/// A fenced block. The fence gives a language, and may add a word such as `from=PATH`.
struct Sample {
    QString page;
    int line = 0;
    QString language;
    QString attribute;
    QString text;

    QString place() const { return QString("%1:%2").arg(page).arg(line); }
    /// What follows `key=`; empty if the attribute is another.
    QString valueOf(const QString& key) const;
};

/// Of every page, in order.
const std::vector<Sample>& samples();

} // namespace tidepool::manual
