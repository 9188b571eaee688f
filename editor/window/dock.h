#pragma once

#include <QDockWidget>

namespace tidepool {

/// A panel under a slim title, which can be dragged, floated and closed.
class Dock final : public QDockWidget {
public:
    /// The title also names the dock in saved layouts.
    Dock(const QString& title, const QString& iconName, QWidget* panel, QWidget* parent);
};

} // namespace tidepool
