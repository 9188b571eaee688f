#include "editor/commands/window_commands.h"

#include "editor/theme/icons.h"
#include "editor/widgets/focus_offers.h"
#include "editor/widgets/tab_order.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSet>

#include <algorithm>

namespace tidepool {
namespace {

QString pathStep(const QString& title)
{
    return title + " › ";
}

/// As a menu shows it, without the keys.
QString shownTitle(const QString& text)
{
    static const QRegularExpression mnemonic("&(.)");
    return text.section('\t', 0, 0).replace(mnemonic, R"(\1)");
}

Offering commandFor(const QAction& action, const QString& path, const QString& name)
{
    Offering command{.text = path + name, .nameStart = path.size(), .isEnabled = action.isEnabled()};
    // The text of such as Undo changes, and the object's name does not.
    command.id = path + (action.objectName().isEmpty() ? name : action.objectName());
    command.icon = action.isChecked() ? icon("check-lg", colors().accent) : action.icon();
    for (const QKeySequence& keys : action.shortcuts())
        command.keys << keys.toString(QKeySequence::NativeText).replace("Backtab", "Tab");
    if (action.text().contains('\t'))
        command.keys << action.text().section('\t', 1);
    return command;
}

bool holdsFocus(const QWidget& panel)
{
    return &panel == QApplication::focusWidget() || panel.isAncestorOf(QApplication::focusWidget());
}

bool isPrimaryButton(const QWidget* widget)
{
    return widget->property("look") == "primary";
}

/// Where the panel says, or else at its main button, in its list or at its first control.
void focusPanel(QWidget& panel)
{
    const std::vector<QWidget*> stops = tabStopsIn(panel);
    const auto rank = [](QWidget* stop) {
        return isPrimaryButton(stop) ? 0 : qobject_cast<QAbstractItemView*>(stop) ? 1 : 2;
    };
    QWidget* taker = panel.focusProxy() || stops.empty() ? &panel : std::ranges::min(stops, {}, rank);
    taker->activateWindow();
    taker->setFocus(Qt::ShortcutFocusReason);
}

/// What a command does is to be seen, and a command that goes by the focus needs it.
void prepare(const CommandPanel& panel, bool needsFocus)
{
    const bool isOnShow = !panel.widget->visibleRegion().isEmpty();
    if (!isOnShow) {
        panel.bringForward();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    if ((!isOnShow || needsFocus) && !holdsFocus(*panel.widget))
        focusPanel(*panel.widget);
}

bool belongsToRowOrMenu(const QAction& action, const QWidget& panel)
{
    for (const QObject* owner = action.parent(); owner != &panel; owner = owner->parent()) {
        if (qobject_cast<const QScrollArea*>(owner) || qobject_cast<const QMenu*>(owner) ||
            qobject_cast<const QDialog*>(owner))
            return true;
    }
    return false;
}

bool isWithinReach(const QAction& action, const QWidget& panel)
{
    const QObjectList users = action.associatedObjects();
    const QObject* only = users.size() == 1 ? users.first() : nullptr;
    // Such as Esc in a field, which is no command of the panel.
    if (qobject_cast<const QLineEdit*>(only))
        return false;
    if (const auto* list = qobject_cast<const QAbstractItemView*>(only))
        return list->isVisibleTo(&panel);
    return !action.shortcuts().isEmpty() || std::ranges::any_of(users, [&panel](const QObject* user) {
        const auto* widget = qobject_cast<const QWidget*>(user);
        return widget && widget->isVisibleTo(&panel);
    });
}

class CommandGatherer {
public:
    void addMenu(const QWidget& menu, const QString& path)
    {
        for (QAction* action : menu.actions()) {
            if (!isNew(*action))
                continue;
            if (const QMenu* inner = QMenu::menuInAction(action)) {
                addMenu(*inner, path + pathStep(shownTitle(action->text())));
                continue;
            }
            m_commands.push_back(commandFor(*action, path, shownTitle(action->text())));
            m_commands.back().take = [action = QPointer(action)] {
                if (action)
                    action->trigger();
            };
        }
    }

    void addPanel(const CommandPanel& panel)
    {
        const QString path = pathStep(panel.title);
        if (!panel.isBar) {
            Offering& focus = addNamed(path, "Focus");
            focus.take = [panel] { goToPanel(panel); };
            if (!panel.keys.isEmpty())
                focus.keys << panel.keys.toString(QKeySequence::NativeText);
        }
        for (QAction* action : panel.widget->findChildren<QAction*>()) {
            if (!belongsToRowOrMenu(*action, *panel.widget) && isWithinReach(*action, *panel.widget) &&
                isNew(*action))
                addPanelAction(panel, *action);
        }
        for (QPushButton* button : panel.widget->findChildren<QPushButton*>()) {
            const bool isField = !button->property("look").toString().isEmpty() && !isPrimaryButton(button);
            if (!isField && button->window() == panel.widget->window())
                addButton(panel, *button);
        }
    }

    std::vector<Offering> commands() && { return std::move(m_commands); }

private:
    bool isNew(const QAction& action)
    {
        if (action.isSeparator() || !action.isVisible() || action.text().isEmpty() ||
            m_seen.contains(&action))
            return false;
        m_seen.insert(&action);
        return true;
    }

    Offering& addNamed(const QString& path, const QString& name)
    {
        m_commands.push_back({.text = path + name, .nameStart = path.size(), .id = path + name});
        return m_commands.back();
    }

    void addPanelAction(const CommandPanel& panel, QAction& action)
    {
        // The text of a button may be a count or a place, which says nothing out of its panel.
        const QString name = action.objectName().isEmpty() ? shownTitle(action.text()) : action.objectName();
        m_commands.push_back(commandFor(action, pathStep(panel.title), name));
        m_commands.back().take = [panel, action = QPointer(&action)] {
            prepare(panel, action && action->shortcutContext() == Qt::WidgetShortcut);
            if (action)
                action->trigger();
        };
    }

    void addButton(const CommandPanel& panel, QPushButton& button)
    {
        if (panel.isBar && !button.isVisible())
            return;
        Offering& command = addNamed(pathStep(panel.title), shownTitle(button.text()));
        command.icon = button.icon();
        command.isEnabled = button.isEnabled() && button.isVisibleTo(panel.widget);
        if (!button.shortcut().isEmpty())
            command.keys << button.shortcut().toString(QKeySequence::NativeText);
        command.take = [panel, button = QPointer(&button)] {
            prepare(panel, false);
            if (button)
                button->click();
        };
    }

    std::vector<Offering> m_commands;
    QSet<const QAction*> m_seen;
};

} // namespace

void goToPanel(const CommandPanel& panel)
{
    prepare(panel, false);
    focusPanel(*panel.widget);
}

std::vector<Offering> gatherCommands(const QMenuBar& menus, const std::vector<CommandPanel>& panels,
                                     QMenu& context)
{
    CommandGatherer gatherer;
    gatherer.addMenu(menus, {});
    for (const CommandPanel& panel : panels) {
        gatherer.addPanel(panel);
        if (holdsFocus(*panel.widget)) {
            addOffersAt(QApplication::focusWidget(), context);
            gatherer.addMenu(context, pathStep(panel.title));
        }
    }
    return std::move(gatherer).commands();
}

} // namespace tidepool
