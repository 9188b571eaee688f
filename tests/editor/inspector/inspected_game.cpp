#include "tests/editor/inspector/inspected_game.h"

#include "editor/inspector/fields/chooser.h"
#include "editor/inspector/inspector_panel.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>
#include <QScrollArea>

namespace tidepool {

QWidget* InspectedGame::panel() const
{
    // One pass refreshes it, and each of the others lays out one more level of rows.
    for (int pass = 0; pass < 8; ++pass)
        QCoreApplication::sendPostedEvents();
    return find<InspectorPanel>();
}

void InspectedGame::select(const QStringList& names) const
{
    std::vector<authoring::EntityPath> paths;
    for (const QString& name : names)
        paths.push_back({"Main", authoring::undotted(name.toStdString())});
    workspace().selection().set(paths);
}

QWidget* InspectedGame::findControl(const QString& address, const QString& name,
                                    const QMetaObject& kind) const
{
    const QWidget* row = address.isEmpty() ? panel() : panel()->findChild<QWidget*>(address);
    for (QWidget* widget : row ? row->findChildren<QWidget*>(name) : QWidgetList()) {
        if (kind.cast(widget) && widget->isVisible()) {
            auto* scroll = panel()->findChild<QScrollArea*>();
            const QPoint centre =
                scroll->widget()->mapFromGlobal(widget->mapToGlobal(widget->rect().center()));
            scroll->ensureVisible(centre.x(), centre.y());
            return widget;
        }
    }
    qFatal("The inspector shows no control '%s' at '%s'.", qPrintable(name), qPrintable(address));
}

bool InspectedGame::shows(const QString& address) const
{
    const auto* row = panel()->findChild<QWidget*>(address);
    return row && row->isVisible();
}

QString InspectedGame::remarks() const
{
    QStringList sentences;
    for (const QLabel* label : panel()->findChildren<QLabel*>("remark")) {
        if (label->isVisible())
            sentences << label->text();
    }
    return sentences.join('\n');
}

void InspectedGame::choose(const QString& typed) const
{
    auto* chooser = qobject_cast<Chooser*>(QApplication::activePopupWidget());
    QVERIFY(chooser);
    QTest::keyClicks(chooser->focusWidget(), typed + '\r');
}

void InspectedGame::useMenu(QWidget* widget, const QString& item) const
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, {4, 4}, widget->mapToGlobal(QPoint(4, 4)));
    QApplication::sendEvent(widget, &event);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    for (QAction* action : menu->actions()) {
        if (action->text() == item && action->isEnabled()) {
            menu->setActiveAction(action);
            QTest::keyClick(menu, Qt::Key_Return);
            return;
        }
    }
    menu->close();
    QFAIL(qPrintable("The menu does not offer " + item));
}

QString InspectedGame::text() const
{
    return toQString(workspace().documents().draft().find(toPath(folder()) / "game.tide")->text);
}

QString InspectedGame::line(const QString& words) const
{
    return text().split('\n').filter(words).value(0).trimmed();
}

} // namespace tidepool
