#pragma once

#include "editor/watches/change_list.h"
#include "editor/watches/watch_rows.h"
#include "tests/editor/inspector/inspected_game.h"

namespace tidepool {

/// Someone who looks into the game of the diver, by mouse and keyboard alone.
class WatchingUser : public InspectedGame {
public:
    WatchingUser() : InspectedGame(testGame("diver")) {}

    ChangeList* changes() const { return find<ChangeList>(); }
    /// Newest first.
    QStringList changeTexts() const;
    void clickChange(int row, ChangeList::Part part) const;
    /// Null if the panel has no row of that title.
    FieldWatchRow* rowOf(const QString& title) const;
    QString valueOf(const QString& title) const;

    /// Clicks it in the hierarchy, and waits for the inspector to have the row at `address`.
    void inspect(const QString& name, const QString& address) const;
    /// Waits until the game rests after that many ticks.
    [[nodiscard]] bool pausesAt(int tickCount) const;
    QString pauseReason() const { return QString::fromStdString(workspace().game().report().pauseReason); }
};

} // namespace tidepool
