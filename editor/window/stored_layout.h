#pragma once

class QMainWindow;

namespace tidepool {

class Docks;

/// Keeps the window's place and size, and where its docks stand, for the next window.
void storeLayout(const QMainWindow& window, const Docks& docks);
/// Call it before the window shows. What is missing or damaged gives way to the default.
void restoreStoredLayout(QMainWindow& window, Docks& docks);

} // namespace tidepool
