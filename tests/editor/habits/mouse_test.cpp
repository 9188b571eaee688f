#include "editor/hierarchy/hierarchy_view.h"
#include "editor/watches/fitted_value.h"
#include "tests/editor/viewport/open_viewport.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace tidepool {

/// What someone with a mouse and a small screen expects. Its functions share one editor.
class MouseTest : public QObject {
    Q_OBJECT

    std::optional<OpenViewport> m_editor;

private slots:
    void initTestCase()
    {
        m_editor.emplace(testGame("quay") + R"(
            local singleton Menu { bool isChosen; float secondsUntilChosen; }
            view Offer(mut Menu menu)
            {
                if (GUI.Button(Rect(500, 330, 100, 24), "Go"))
                    menu.isChosen = true;
                if (menu.isChosen)
                    Draw.Clear(Color.green);
            })");
    }
    void cleanupTestCase() { m_editor.reset(); }

    void aClickOnANameSelectsItToBeTypedOver()
    {
        m_editor->clickAt({-3, -3});
        auto* name = m_editor->find<QLineEdit>("name");
        QTRY_COMPARE(name->text(), "Bell");
        click(name);
        QCOMPARE(name->selectedText(), "Bell");
        press(name, Qt::Key_Escape);
    }

    void aLongFieldNameIsShownInFull()
    {
        m_editor->clickInHierarchy("Menu");
        QTRY_VERIFY(m_editor->find<QWidget>("Menu.secondsUntilChosen"));
        const auto* label = m_editor->find<QWidget>("Menu.secondsUntilChosen")->findChild<QLabel*>();
        QVERIFY(label->fontMetrics().horizontalAdvance(label->text()) <= label->contentsRect().width());
    }

    void aButtonOrADoubleClickOnItsTabEnlargesTheViewport()
    {
        const auto* inspector = m_editor->find<QDockWidget>("Inspector");
        click(m_editor->find<QToolButton>("Enlarge the Viewport"));
        QVERIFY(inspector->isHidden());
        QTabBar* tabs = m_editor->window()->centralWidget()->findChild<QTabWidget*>()->tabBar();
        QTest::mouseDClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        QVERIFY(!inspector->isHidden());
    }

    void aSmallViewportShrinksThePictureAndToolsStillHitIt()
    {
        m_editor->view()->setFixedSize(400, 180);
        QVERIFY(m_editor->settle());
        QCOMPARE(m_editor->view()->picture()->screenSize, Float2(800, 360));
        QCOMPARE(m_editor->pixelOf({3, 0}), QPoint(254, 90));
        QCOMPARE(m_editor->pixelInViewport({258, 94}), QColor(Qt::red));
        m_editor->clickAt({3, 0});
        QCOMPARE(m_editor->selected(), "East");
        m_editor->dragPixels({120, 165}, {170, 80});
        QCOMPARE(m_editor->selected(), "Bell West");

        m_editor->dragPixels({20, 20}, {50, 30}, {}, Qt::MiddleButton);
        m_editor->turnWheel({284, 100}, 2);
        QVERIFY(m_editor->settle());
        QCOMPARE(m_editor->pixelOf({3, 0}), QPoint(284, 100));
    }

    void playKeepsTheFoldsOfWhatWasPlaced()
    {
        QVERIFY(m_editor->play());
        const auto* tree = m_editor->find<HierarchyView>();
        QTRY_VERIFY(m_editor->rowInHierarchy("Parcel").isValid());
        QVERIFY(tree->isExpanded(m_editor->rowInHierarchy("Pallet")));
        QVERIFY(!tree->isExpanded(m_editor->rowInHierarchy("Ferry")));
    }

    void theGamesMenuCanBeReachedInASmallViewport()
    {
        QCOMPARE(m_editor->pixelInViewport({390, 90}), QColor(Qt::black));
        click(m_editor->view(), QPoint(275, 171));
        QTRY_COMPARE(m_editor->pixelInViewport({390, 90}), QColor(Qt::green));
    }

    void aValueLosesDecimalsBeforeItLosesItsEnd()
    {
        const QFontMetrics metrics(QFont("monospace"));
        const auto fitted = [&](const QString& value, const QString& room) {
            return fittedValue(value, metrics, metrics.horizontalAdvance(room));
        };
        QCOMPARE(fitted("(-0.1100014, 3.43)", "(-0.1100014, 3.43)"), "(-0.1100014, 3.43)");
        QCOMPARE(fitted("(-0.123334736, 123456.78)", "(-0.123, 123457)"), "(-0.123, 123457)");
        QCOMPARE(fitted(R"(["1.23456", 1.23456])", R"(["1.23456", 1.23])"), R"(["1.23456", 1.23])");
        QVERIFY(fitted("(1.5, 2.5, 3.5)", "(1.5, 2.5").endsWith("…"));
    }
};

TIDEPOOL_TEST(MouseTest)

} // namespace tidepool

#include "mouse_test.moc"
