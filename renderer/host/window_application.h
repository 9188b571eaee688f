#pragma once

#include <QApplication>

namespace tidepool {

/// The QApplication of a program that shows games in windows.
class WindowApplication : public QApplication {
public:
    /// Throws RenderError if the display has no OpenGL, where Qt would crash on showing a GameView.
    WindowApplication();
    /// Waits for games that wind down: they still use Qt's fonts and LLVM, which do not outlast `main`.
    ~WindowApplication() override;
};

} // namespace tidepool
