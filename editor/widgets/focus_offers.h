#pragma once

#include <functional>

class QMenu;
class QWidget;

namespace tidepool {

/// Lets the command palette list what a widget's context menu has, while the focus is in that widget.
void offerWhileFocused(QWidget& widget, std::function<void(QMenu&)> fill);

/// Adds the offer of the innermost widget around `focused` that makes one.
void addOffersAt(const QWidget* focused, QMenu& menu);

} // namespace tidepool
