#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tidepool {

struct NameQuestion {
    QString title;
    QString button;
    QString suggestion;
    /// Says what will become of the typed text.
    std::function<QString(const QString& typed)> describe;
    std::function<void(const QString& typed)> accept;
};

/// Opens a dialog over `parent`, and returns at once.
void askForName(QWidget* parent, const NameQuestion& question);

} // namespace tidepool
