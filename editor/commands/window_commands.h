#pragma once

#include "editor/commands/offerings.h"

#include <QKeySequence>

class QMenu;
class QMenuBar;

namespace tidepool {

/// A part of the window that has actions of its own.
struct CommandPanel {
    QString title;
    QWidget* widget = nullptr;
    std::function<void()> bringForward;
    /// They put the keyboard there. May be empty.
    QKeySequence keys;
    /// A bar that asks something, and goes once it is answered.
    bool isBar = false;
};

/// Brings it forward, and gives it the keyboard.
void goToPanel(const CommandPanel& panel);

/// What the menus and then the panels can do at this moment. It is read off their actions, so a new action
/// needs no word here. Of a panel's rows, only the one with the focus has a say. Its actions, such as a
/// field's Revert, are put into `context`, which must outlive the commands.
std::vector<Offering> gatherCommands(const QMenuBar& menus, const std::vector<CommandPanel>& panels,
                                     QMenu& context);

} // namespace tidepool
