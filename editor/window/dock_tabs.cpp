#include "editor/window/dock_tabs.h"

#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/window/dock.h"

#include <QApplication>
#include <QMainWindow>
#include <QMouseEvent>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>
#include <set>

namespace tidepool {

DockTabs::DockTabs(QMainWindow& window, std::vector<Dock*> docks)
    : QObject(&window), m_window(window), m_docks(std::move(docks))
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &DockTabs::refresh);
    const auto refreshSoon = [this] { m_soon.start(0); };
    for (const Dock* dock : m_docks) {
        connect(dock, &QDockWidget::visibilityChanged, this, refreshSoon);
        connect(dock, &QDockWidget::topLevelChanged, this, refreshSoon);
        connect(dock, &QDockWidget::dockLocationChanged, this, refreshSoon);
        connect(dock, &QWidget::windowIconChanged, this, refreshSoon);
    }
}

bool DockTabs::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    auto& bar = *static_cast<QTabBar*>(watched);
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (event->type() == QEvent::MouseButtonPress) {
        m_held = dockOf(bar, bar.tabAt(mouse.pos()));
        return false;
    }

    constexpr int slack = 20;
    if (!m_held || mouse.buttons() != Qt::LeftButton ||
        bar.rect().adjusted(-slack, -slack, slack, slack).contains(mouse.pos()))
        return false;
    // The bar takes the drag for a change of the tabs' order, until it is let go of.
    QMouseEvent release(QEvent::MouseButtonRelease, mouse.position(), mouse.globalPosition(), Qt::LeftButton,
                        Qt::NoButton, Qt::NoModifier);
    QApplication::sendEvent(&bar, &release);
    std::exchange(m_held, nullptr)->startDrag(mouse.globalPosition());
    return true;
}

void DockTabs::refresh()
{
    std::set<const Dock*> tabbed;
    for (QTabBar* bar : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        // Qt keeps the bars that it has no use for now, with their old tabs.
        if (bar->isHidden() || bar->count() < 2)
            continue;
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (const Dock* dock = dockOf(*bar, tab)) {
                dress(*bar, tab, *dock);
                tabbed.insert(dock);
            }
        }
    }
    for (Dock* dock : m_docks)
        dock->setHasTab(tabbed.contains(dock) && !dock->isFloating());
}

void DockTabs::dress(QTabBar& bar, int tab, const Dock& dock)
{
    if (!bar.tabButton(tab, QTabBar::RightSide)) {
        setLook(&bar, "docks");
        bar.setIconSize({13, 13});
        // Each dock has keys of its own.
        bar.setFocusPolicy(Qt::NoFocus);
        bar.installEventFilter(this);
        QToolButton* close = makeToolButton(dock.closeAction());
        close->setFixedSize(20, 20);
        close->setFocusPolicy(Qt::NoFocus);
        bar.setTabButton(tab, QTabBar::RightSide, close);
    }
    bar.setTabIcon(tab, dock.windowIcon());
}

Dock* DockTabs::dockOf(const QTabBar& bar, int tab) const
{
    // A tab's data is its dock's address.
    const auto dock = std::ranges::find(m_docks, bar.tabData(tab).value<quintptr>(),
                                        [](const Dock* each) { return reinterpret_cast<quintptr>(each); });
    return dock == m_docks.end() ? nullptr : *dock;
}

} // namespace tidepool
