#include "editor/palette/palette_view.h"
#include "editor/timeline/tick_track.h"
#include "editor/viewport/scene_view.h"
#include "tests/editor/monkey/hands.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>

namespace tidepool {
namespace {

void chooseAnyEntry(Monkey& monkey, QMenu& menu)
{
    QList<QAction*> entries = menu.actions();
    entries.removeIf(
        [](const QAction* each) { return each->isSeparator() || !each->isEnabled() || !each->isVisible(); });
    QAction* entry = monkey.dice().oneOf(entries);
    if (!entry) {
        menu.close();
        return;
    }
    monkey.note(entry->text());
    menu.setActiveAction(entry);
    QTest::keyClick(&menu, Qt::Key_Return);
}

/// With either button, twice, or by dragging.
void pawAt(Monkey& monkey, QWidget* widget, bool mayDrag)
{
    Dice& dice = monkey.dice();
    QWidget* window = widget->window();
    const QPoint at = widget->mapTo(window, dice.within(widget->rect()));
    if (!window->rect().contains(at))
        return;
    const int way = dice.below(mayDrag ? 4 : 3);
    monkey.note(QString("%1 at %2, %3")
                    .arg(std::array{"click", "right-click", "double-click", "drag"}[way])
                    .arg(at.x())
                    .arg(at.y()));
    if (way < 2)
        QTest::mouseClick(window->windowHandle(), way == 0 ? Qt::LeftButton : Qt::RightButton, {}, at);
    else if (way == 2)
        QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, at);
    else
        dragInWindow(window, at, dice.within({-80, -40, 160, 80}));
}

bool pawAtAPanel(Monkey& monkey)
{
    QWidget* window = monkey.window();
    QWidget* widget = monkey.dice().oneIn(3) ? monkey.anyShown<TickTrack>(window) : nullptr;
    if (!widget && monkey.dice().oneIn(4))
        widget = monkey.anyShown<SceneView>(window);
    const auto* area = monkey.anyShown<QAbstractScrollArea>(window);
    if (!widget && !area)
        return false;
    monkey.note(widget ? nameOfWidget(*widget) : nameOfWidget(*area));
    // Dragging a tile hands over to the window system, and dragging text would move it.
    pawAt(monkey, widget ? widget : area->viewport(),
          widget || !(qobject_cast<const PaletteView*>(area) || qobject_cast<const QPlainTextEdit*>(area)));
    return true;
}

bool clickAnyButton(Monkey& monkey)
{
    QWidget* button = monkey.dice().oneIn(8)
                          ? static_cast<QWidget*>(monkey.anyShown<QComboBox>(monkey.window()))
                          : monkey.anyShown<QAbstractButton>(monkey.window());
    if (button) {
        monkey.note(nameOfWidget(*button));
        poke(button);
    }
    return button != nullptr;
}

/// A search is mostly cleared again, since it hides what other antics need.
bool typeInAnyField(Monkey& monkey)
{
    const QPointer field = monkey.anyShown<QLineEdit>(monkey.window());
    if (!field)
        return false;
    overtype(monkey, field, monkey.anyWord());
    QCoreApplication::processEvents();
    if (field && field->placeholderText().contains("Search"))
        field->clear();
    return true;
}

bool openAnyMenu(Monkey& monkey)
{
    auto* bar = monkey.find<QMenuBar>();
    click(bar, bar->actionGeometry(monkey.dice().oneOf(bar->actions())).center());
    return QApplication::activePopupWidget() != nullptr;
}

bool openCommandPalette(Monkey& monkey)
{
    press(monkey.window(), Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    QWidget* palette = QApplication::activePopupWidget();
    if (palette)
        overtype(monkey, palette->findChild<QLineEdit*>(),
                 QString(monkey.dice().oneOf({">", ">", "#", "@", ""})) +
                     QChar('a' + monkey.dice().below(26)));
    return palette != nullptr;
}

bool showAnyPanel(Monkey& monkey)
{
    QDockWidget* dock = monkey.dice().oneOf(monkey.window()->findChildren<QDockWidget*>());
    monkey.note(dock->objectName());
    monkey.bringUp(dock);
    return dock->isVisible();
}

bool resetTheLayout(Monkey& monkey)
{
    monkey.find<QAction>("Reset Layout")->trigger();
    return true;
}

bool pressAnyKey(Monkey& monkey)
{
    const QWidget* before = QApplication::focusWidget();
    if (qobject_cast<const QPlainTextEdit*>(before))
        return false;
    const Qt::Key key =
        monkey.dice().oneOf({Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Space,
                             Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_F, Qt::Key_End});
    monkey.note(QKeySequence(key).toString() + (before ? " in " + nameOfWidget(*before) : QString()));
    if (monkey.dice().oneIn(4))
        press(monkey.window(), Qt::Key_F6, Qt::ControlModifier);
    press(monkey.window(), key);
    return QApplication::focusWidget() != before;
}

} // namespace

void answerAtRandom(Monkey& monkey, QWidget& asking)
{
    Dice& dice = monkey.dice();
    // These would read or write outside the game's folder.
    if (qobject_cast<QFileDialog*>(&asking) || asking.findChild<QLineEdit*>("location")) {
        asking.close();
    } else if (dice.oneIn(6)) {
        monkey.note("Esc");
        QTest::keyClick(asking.focusWidget() ? asking.focusWidget() : &asking, Qt::Key_Escape);
    } else if (auto* menu = qobject_cast<QMenu*>(&asking)) {
        chooseAnyEntry(monkey, *menu);
    } else if (auto* field = dice.oneIn(2) ? monkey.anyShown<QLineEdit>(&asking) : nullptr) {
        if (asking.isModal())
            monkey.giveKeysTo(asking);
        overtype(monkey, field, monkey.anyWord());
    } else if (auto* button = asking.isModal() ? monkey.anyShown<QAbstractButton>(&asking) : nullptr) {
        monkey.note(button->text());
        poke(button);
    } else {
        pawAt(monkey, &asking, true);
    }
}

std::vector<Antic> windowAntics()
{
    return {
        {"paw at a panel", 70, 90, pawAtAPanel},
        {"click a button", 35, 35, clickAnyButton},
        {"type in a field", 15, 15, typeInAnyField},
        {"open a menu", 10, 10, openAnyMenu},
        {"use the command palette", 6, 6, openCommandPalette},
        {"show a panel", 15, 25, showAnyPanel},
        {"reset the layout", 4, 4, resetTheLayout},
        {"press a key", 30, 30, pressAnyKey},
    };
}

} // namespace tidepool
