#pragma once

#include "editor/project/selection.h"

class QMenu;

namespace tidepool {

class Workspace;

/// Appends to a context menu the ways to link the selected entities: to one that is then picked, and to
/// `clicked` if that is one among several of them. Adds nothing in a game without relationships.
void addLinkActions(QMenu& menu, Workspace& workspace, const Selectable& clicked);

} // namespace tidepool
