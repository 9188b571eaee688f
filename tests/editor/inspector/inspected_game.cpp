#include "tests/editor/inspector/inspected_game.h"

#include "editor/inspector/inspector_panel.h"
#include "editor/widgets/chooser.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLabel>
#include <QScrollArea>

namespace tidepool {
namespace {

QWidget* inspectorOf(const OpenEditor& editor)
{
    settleLayouts();
    return editor.find<InspectorPanel>();
}

} // namespace

void InspectedGame::select(const QStringList& names) const
{
    std::vector<authoring::EntityPath> paths;
    for (const QString& name : names)
        paths.push_back({"Main", authoring::undotted(name.toStdString())});
    workspace().selection().set(paths);
}

QWidget* findInInspector(const OpenEditor& editor, const QString& address, const QString& name,
                         const QMetaObject& kind)
{
    const QWidget* panel = inspectorOf(editor);
    const QWidget* row = address.isEmpty() ? panel : panel->findChild<QWidget*>(address);
    for (QWidget* widget : row ? row->findChildren<QWidget*>(name) : QWidgetList()) {
        if (kind.cast(widget) && widget->isVisible()) {
            auto* scroll = panel->findChild<QScrollArea*>();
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
    const auto* row = inspectorOf(*this)->findChild<QWidget*>(address);
    return row && row->isVisible();
}

QString InspectedGame::remarks() const
{
    QStringList sentences;
    for (const QLabel* label : inspectorOf(*this)->findChildren<QLabel*>("remark")) {
        if (label->isVisible())
            sentences << label->text();
    }
    return sentences.join('\n');
}

void chooseFromList(const QString& typed)
{
    auto* chooser = qobject_cast<Chooser*>(QApplication::activePopupWidget());
    QVERIFY(chooser);
    QTest::keyClicks(chooser->focusWidget(), typed + '\r');
}

void InspectedGame::useMenu(QWidget* widget, const QString& item) const
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, {4, 4}, widget->mapToGlobal(QPoint(4, 4)));
    QApplication::sendEvent(widget, &event);
    chooseFromMenu(item);
}

QString InspectedGame::line(const QString& words) const
{
    return text().split('\n').filter(words).value(0).trimmed();
}

} // namespace tidepool
