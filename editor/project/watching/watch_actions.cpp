#include "editor/project/watching/watch_actions.h"

#include <QMenu>

namespace tidepool {
namespace {

QAction* addWatchToggle(QMenu& menu, const QString& title, WatchList& watches, const Watch& watch)
{
    QAction* action =
        menu.addAction(title, &watches, [&watches, watch](bool isOn) { setWatched(watches, watch, isOn); });
    action->setCheckable(true);
    action->setChecked(watches.isOn(watch));
    action->setEnabled(watch.kind == Watch::Kind::Field || watches.hasHistory(watch));
    return action;
}

} // namespace

void addFieldWatchActions(QMenu& menu, WatchList& watches, const Watch& field)
{
    addWatchToggle(menu, "Watch", watches, field);
    menu.addAction("Who Changed This?", &watches, [&watches, field] { watches.explain(field); });
    addWatchToggle(menu, "Pause When It Changes", watches, field.as(Watch::Kind::PauseOnChange));
}

void addEntityWatchActions(QMenu& menu, WatchList& watches, const Selectable& item)
{
    if (!isEntity(item))
        return;
    addWatchToggle(menu, "Show Trail", watches, {Watch::Kind::Trail, item});
    addWatchToggle(menu, "Pause When Destroyed", watches, {Watch::Kind::PauseOnDestruction, item});
}

void setWatched(WatchList& watches, const Watch& watch, bool isWanted)
{
    if (!isWanted)
        return watches.remove(watch);
    watches.add(watch);
    if (watch.kind == Watch::Kind::Field || watch.kind == Watch::Kind::PauseOnChange)
        watches.explain(watch.as(Watch::Kind::Field));
}

} // namespace tidepool
