#pragma once

#include "editor/widgets/chooser.h"

#include <functional>
#include <string>

class QWidget;

// Each opens a list, a field or a dialog and returns at once. The answer comes through the callback.

namespace tidepool {

class Workspace;

using OpenFileNamed = std::function<void(const std::string& name)>;

/// The game's files, then those of its packages and of the prelude.
std::vector<Choice> fileChoices(Workspace& workspace, const OpenFileNamed& open);
void askForFile(Workspace& workspace, QWidget& anchor, const OpenFileNamed& open);
/// Making the file is a step of the history. It reaches the disk with the next save.
void askForNewFile(Workspace& workspace, QWidget& parent, const OpenFileNamed& open);
/// Takes `12` or `12:5`.
void askForLine(QWidget& anchor, int lineCount, const std::function<void(int line, int column)>& goTo);

} // namespace tidepool
