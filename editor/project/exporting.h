#pragma once

#include <QString>

#include <functional>
#include <string>

class QWidget;

namespace tidepool {

class Workspace;

struct ExportQuestion {
    QString title;
    QString folder;
    /// Suggested. Its extension is added to a name that has none.
    QString fileName;
    /// Such as "Chrome trace (*.json)".
    QString filter;
    /// Called once a file is chosen.
    std::function<std::string()> bytes;
};

/// Opens a dialog over `parent`, and returns at once. The user is told if the file cannot be written.
void askToExportFile(Workspace& workspace, QWidget* parent, const ExportQuestion& question);

} // namespace tidepool
