#pragma once

#include "editor/window/launcher.h"

#include <QTemporaryDir>

#include <functional>

namespace tidepool {

class Workspace;

/// The editor's window on a square of circles, all in view. Its members throw if what they time goes wrong.
class LargeScene {
public:
    /// Only writes the game.
    explicit LargeScene(int entities);

    /// Until the window shows every entity.
    void timeOpening();
    /// In the hierarchy, before Play.
    void timeSearching() const;
    /// A click in the viewport, Enter in the inspector, Ctrl+Z and a move of a dragging mouse.
    void timeEditing();

private:
    Workspace& workspace() const;
    bool isSettled() const;
    /// Gives the longest that the window was busy meanwhile, in seconds.
    double settle() const;
    /// In the window.
    QPoint pixelOfCircle(int column, int row) const;
    /// `prepare` is not timed. Both are given the number of the round.
    void time(const char* name, const std::function<void(int)>& prepare,
              const std::function<void(int)>& act) const;

    int m_entities;
    int m_side;
    QTemporaryDir m_folder;
    Launcher m_launcher;
};

} // namespace tidepool
