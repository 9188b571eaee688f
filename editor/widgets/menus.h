#pragma once

class QAction;
class QActionGroup;
class QMenu;
class QPoint;
class QWidget;

namespace tidepool {

/// One that deletes itself as it closes.
QMenu* makePopupMenu(QWidget* parent);
/// Where a menu that the button opens goes, on the screen.
QPoint cornerUnder(const QWidget& button);
/// Makes `choice` one of a group, of which one at most is checked.
QAction* addChoice(QActionGroup& group, QAction* choice, bool isChosen = false);

} // namespace tidepool
