#pragma once

#include "editor/project/watching/watch_list.h"

class QMenu;

namespace tidepool {

/// Watch, Who Changed This? and Pause When It Changes.
void addFieldWatchActions(QMenu& menu, WatchList& watches, const Watch& field);
/// Show Trail and Pause When Destroyed. Adds nothing unless `item` is an entity.
void addEntityWatchActions(QMenu& menu, WatchList& watches, const Selectable& item);

/// Adds or removes it. A field that is to pause the game is watched too, to show who changed it.
void setWatched(WatchList& watches, const Watch& watch, bool isWanted);

} // namespace tidepool
