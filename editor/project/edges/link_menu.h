#pragma once

#include "editor/project/selection.h"

class QMenu;
class QPoint;
class QWidget;

namespace tidepool {

class Workspace;

/// Appends to a context menu the ways to link the selected entities: to one that is then picked, and to
/// `clicked` if that is one among several of them. Adds nothing in a game without relationships.
void addLinkActions(QMenu& menu, Workspace& workspace, const Selectable& clicked);

/// Asks "which relationship?" in a menu at that place on the screen, and returns at once.
void askToLink(Workspace& workspace, QWidget* parent, const QPoint& at,
               const std::vector<Selectable>& sources, const Selectable& target);

/// As the user knows it: its path in the open scene, or else its caption and id.
QString entityNameOf(Workspace& workspace, const Selectable& entity);

} // namespace tidepool
