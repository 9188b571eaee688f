#include "editor/window/enlarged_dock.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QTabWidget>

#include <algorithm>

namespace tidepool {

EnlargedDock::EnlargedDock(QMainWindow& window, QTabWidget& centre, QDockWidget& dock, QAction& action)
    : QObject(&window),
      m_window(window),
      m_centre(centre),
      m_dock(dock),
      m_action(action),
      m_panel(dock.widget())
{
    connect(&action, &QAction::toggled, this, [this](bool isOn) { isOn ? enlarge() : restore(); });
    connect(dock.toggleViewAction(), &QAction::triggered, this, &EnlargedDock::putBack);
    // Queued, since a tab cannot be removed while the tabs change.
    connect(
        &centre, &QTabWidget::currentChanged, this,
        [this] {
            if (m_centre.currentWidget() != m_panel)
                m_action.setChecked(false);
        },
        Qt::QueuedConnection);
}

void EnlargedDock::alsoEnlarge(QWidget& tab, QAction& action)
{
    m_actions.push_back(&action);
    connect(&action, &QAction::toggled, this, [this, &tab, &action](bool isOn) {
        if (!isOn) {
            m_window.restoreState(m_stateBefore);
            return;
        }
        uncheckAllBut(&action);
        m_centre.setCurrentWidget(&tab);
        hideDocks();
        tab.setFocus();
    });
    connect(&m_centre, &QTabWidget::tabBarDoubleClicked, this, [this, &tab, &action](int index) {
        if (m_centre.widget(index) == &tab)
            action.toggle();
    });
    connect(
        &m_centre, &QTabWidget::currentChanged, this,
        [this, &tab, &action] {
            if (m_centre.currentWidget() != &tab)
                action.setChecked(false);
        },
        Qt::QueuedConnection);
}

void EnlargedDock::putBack()
{
    uncheckAllBut(nullptr);
}

void EnlargedDock::uncheckAllBut(const QAction* kept)
{
    for (QAction* action : m_actions) {
        if (action != kept)
            action->setChecked(false);
    }
}

QByteArray EnlargedDock::usualState() const
{
    return std::ranges::any_of(m_actions, &QAction::isChecked) ? m_stateBefore : m_window.saveState();
}

void EnlargedDock::hideDocks()
{
    m_stateBefore = m_window.saveState();
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        if (!dock->isFloating())
            dock->hide();
    }
}

void EnlargedDock::enlarge()
{
    uncheckAllBut(&m_action);
    m_tabBefore = m_centre.currentWidget();
    hideDocks();
    m_dock.hide();
    m_dock.setWidget(nullptr);
    m_centre.setCurrentIndex(m_centre.addTab(m_panel, m_action.icon(), m_dock.windowTitle()));
    m_panel->setFocus();
}

void EnlargedDock::restore()
{
    const bool wasOnShow = m_centre.currentWidget() == m_panel;
    if (wasOnShow)
        m_centre.setCurrentWidget(m_tabBefore);
    m_centre.removeTab(m_centre.indexOf(m_panel));
    m_dock.setWidget(m_panel);
    m_panel->show();
    m_window.restoreState(m_stateBefore);
    if (wasOnShow && m_panel->isVisible())
        m_panel->setFocus();
}

} // namespace tidepool
