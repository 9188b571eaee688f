#include "editor/code/source_view.h"
#include "editor/hierarchy/hierarchy_view.h"
#include "editor/inspector/fields/text_field.h"
#include "editor/palette/palette_view.h"
#include "editor/project/play/play_editing.h"
#include "editor/viewport/scene_view.h"
#include "tests/editor/inspector/inspected_game.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QPointer>

namespace tidepool {

/// Its functions share one editor, and do without the mouse.
class KeyboardTest : public QObject {
    Q_OBJECT

    void key(QKeyCombination keys) const
    {
        press(m_game->window(), keys.key(), keys.keyboardModifiers());
        settleLayouts();
    }
    static bool isFramed(const QWidget* widget)
    {
        return widget->hasFocus() && widget->findChild<QWidget*>("focusRing");
    }
    bool holdsFocus(const QString& name) const
    {
        return m_game->find<QWidget>(name)->isAncestorOf(QApplication::focusWidget());
    }
    void typeIn(const QString& address, const QString& text) const
    {
        m_game->control(address)->setFocus(Qt::TabFocusReason);
        typeText(m_game->window(), text);
        key(Qt::Key_Return);
    }

    std::optional<InspectedGame> m_game;

private slots:
    void initTestCase()
    {
        m_game.emplace();
        m_game->select({"Bob"});
    }
    void cleanupTestCase() { m_game.reset(); }

    void eachPanelHasAKeyAndShowsThatItHasTheFocus()
    {
        key(Qt::ALT | Qt::Key_1);
        QVERIFY(isFramed(m_game->find<HierarchyView>()));
        key(Qt::CTRL | Qt::Key_F6);
        QVERIFY(isFramed(m_game->find<PaletteView>()));
        key(Qt::CTRL | Qt::Key_F6);
        QVERIFY(isFramed(m_game->find<SceneView>()));
        QCOMPARE(m_game->window()->findChildren<QWidget*>("focusRing").size(), 1);

        key(Qt::CTRL | Qt::Key_F2);
        key(Qt::ALT | Qt::Key_3);
        QVERIFY(holdsFocus("Inspector"));
        key(Qt::ALT | Qt::Key_7);
        QVERIFY(holdsFocus("Table"));
        key(Qt::CTRL | Qt::Key_F1);
    }

    void tabVisitsEachPanelOnceInTheOrderOfReading()
    {
        key(Qt::ALT | Qt::Key_1);
        const QWidget* start = QApplication::focusWidget();
        QStringList visited;
        for (int step = 0; step == 0 || QApplication::focusWidget() != start; ++step) {
            const QWidget* part = QApplication::focusWidget();
            QVERIFY(step < 200 && !part->visibleRegion().isEmpty());
            while (!part->parentWidget()->isWindow())
                part = part->parentWidget();
            const QString name = part == m_game->window()->menuWidget()      ? "top"
                                 : part == m_game->window()->centralWidget() ? "centre"
                                                                             : part->objectName();
            if (!visited.endsWith(name))
                visited << name;
            key(Qt::Key_Tab);
        }
        QCOMPARE(visited.join(' '), "Hierarchy Palette centre Table Inspector top Hierarchy");
    }

    void aSearchOfTheInspectorLeadsToItsFieldAndSavingStaysThere()
    {
        key(Qt::ALT | Qt::Key_3);
        typeText(m_game->window(), "crew");
        key(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget(), m_game->control("Boat.crew"));
        typeText(m_game->window(), "11");
        key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(TextField::restingAt(QApplication::focusWidget()), m_game->control("Boat.crew"));
        key(Qt::ALT | Qt::Key_3);
        key(Qt::Key_Escape);
        QVERIFY(m_game->shows("Boat.speed"));
    }

    void aLiveEditIsKeptFromItsBarWhichGivesTheKeysBack()
    {
        // A new program also makes new fields, and the last test has edited the text.
        QVERIFY(m_game->catchUp());
        settleLayouts();
        // The scene's fields stay on show until the match's values come.
        const QPointer<QWidget> scenesField = m_game->control("Boat.crew");
        QVERIFY(m_game->play());
        QTRY_VERIFY(!scenesField && m_game->shows("Boat.crew"));
        typeIn("Boat.crew", "12");
        QTRY_VERIFY(!m_game->workspace().playEditing().undoTitle().isEmpty());
        key(Qt::Key_F8);
        QTRY_VERIFY(m_game->find<QWidget>("keepChanges")->isVisible());
        QTRY_COMPARE(TextField::restingAt(QApplication::focusWidget()), m_game->control("Boat.crew"));
        key(Qt::ALT | Qt::Key_A);
        QVERIFY(isFramed(m_game->find<QWidget>("keepChanges")));
        key(Qt::Key_Return);
        QVERIFY(m_game->line("entity Bob").contains("crew = 12"));
        QTRY_VERIFY(isFramed(m_game->find<SceneView>()));
    }

    void theKeyboardKeepsItsPlaceAfterEnter()
    {
        typeIn("Boat.speed", "7");
        QVERIFY(m_game->line("entity Bob").contains("speed = 7"));
        key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(m_game->line("entity Bob").contains("speed = 3"));
        key(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget(), m_game->control("Boat.speed"));
        key(Qt::Key_Escape);
        key(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), m_game->control("Boat.crew"));
    }

    void theCommandPaletteHasTheMenuOfTheFocusedField()
    {
        key(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        typeText(m_game->window(), "revert to default");
        key(Qt::Key_Return);
        QVERIFY2(!m_game->line("entity Bob").contains("crew"), qPrintable(m_game->line("entity Bob")));
    }

    void keysSteerTheViewportAndOpenItsMenu()
    {
        const EditorCamera& camera = m_game->find<SceneView>()->camera();
        const Camera before = camera.inUse();
        const int steps = m_game->steps();
        key(Qt::CTRL | Qt::Key_F1);
        key(Qt::Key_Plus);
        key(Qt::CTRL | Qt::Key_Right);
        QVERIFY(camera.inUse().size < before.size && camera.inUse().center.x > before.center.x + 0.1F);
        QCOMPARE(m_game->steps(), steps);
        key(Qt::Key_Menu);
        QVERIFY(QApplication::activePopupWidget());
        key(Qt::Key_Escape);
    }

    void aRefusedValueIsExplainedWhereItWasTyped()
    {
        typeIn("Boat.crew", "several");
        key(Qt::Key_Tab);
        QVERIFY(m_game->textOf("complaint").contains("several"));
    }

    void enterPressesAButtonAndAColourIsTypedByName()
    {
        m_game->control<QAbstractButton>("Boat.hull", "swatch")->setFocus();
        key(Qt::Key_Return);
        QVERIFY(QApplication::activePopupWidget());
        typeText(m_game->window(), "red");
        key(Qt::Key_Return);
        key(Qt::Key_Return);
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY2(m_game->line("entity Bob").contains("hull = Color"), qPrintable(m_game->line("entity Bob")));
    }

    void anAddedComponentIsOneTabAway()
    {
        key(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        QTRY_VERIFY(QApplication::activePopupWidget());
        chooseFromList("lamp");
        QTRY_VERIFY(m_game->shows("Lamp.watts") && holdsFocus("Lamp"));
        QTRY_VERIFY(!m_game->find<QWidget>("Lamp.watts")->visibleRegion().isEmpty());
    }

    void theViewportAndTheCodeFillTheWindowInTurn()
    {
        const auto* hierarchy = m_game->find<QDockWidget>("Hierarchy");
        key(Qt::CTRL | Qt::SHIFT | Qt::Key_F1);
        QVERIFY(m_game->find<SceneView>()->isVisible() && !hierarchy->isVisible());
        key(Qt::CTRL | Qt::SHIFT | Qt::Key_F2);
        QVERIFY(m_game->find<SourceView>()->isVisible() && !hierarchy->isVisible());
        key(Qt::CTRL | Qt::SHIFT | Qt::Key_F2);
        QVERIFY(hierarchy->isVisible());
    }

    void anErrorBarLeavesTheCursorInSight()
    {
        auto* code = m_game->find<SourceView>();
        key(Qt::CTRL | Qt::Key_F2);
        key(Qt::CTRL | Qt::Key_End);
        typeText(code, "?");
        key(Qt::Key_F5);
        QTRY_VERIFY(!m_game->textOf("alertHeadline").isEmpty());
        settleLayouts();
        QVERIFY(code->viewport()->rect().contains(code->cursorRect().center()));
        key(Qt::ALT | Qt::Key_A);
        QVERIFY(holdsFocus("alert"));
    }

    void enterOnTheWelcomePageStartsAGame()
    {
        key(Qt::CTRL | Qt::Key_S);
        key(Qt::CTRL | Qt::SHIFT | Qt::Key_W);
        QWidget* welcome = m_game->launcher().window();
        QVERIFY(!m_game->window() && activate(welcome));
        press(welcome, Qt::Key_Return);
        QVERIFY(welcome->findChild<QDialog*>());
    }
};

TIDEPOOL_TEST(KeyboardTest)

} // namespace tidepool

#include "keyboard_test.moc"
