#pragma once

#include "editor/widgets/tab_order.h"

#include <QDockWidget>

namespace tidepool {

/// A panel under a slim title, which can be dragged, floated and closed.
class Dock final : public InReadingOrder<QDockWidget> {
public:
    /// The title also names the dock in saved layouts.
    Dock(const QString& title, const QString& iconName, QWidget* panel, QWidget* parent);

    QAction* closeAction() const { return m_close; }
    /// Opens it, in front of the docks that it shares its place with.
    void bringForward();
    /// Puts a few words after the title on its tab, and `mark`, unless that is null, in place of its icon.
    void setNews(const QString& news, const QIcon& mark);
    /// A dock with a tab does without its title.
    void setHasTab(bool hasTab);
    /// Follows the mouse, whose button is down, as if its title were being dragged.
    void startDrag(QPointF onScreen);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    bool isBehindAnother() const;

    QIcon m_icon;
    QAction* m_close;
    QWidget* m_title;
};

} // namespace tidepool
