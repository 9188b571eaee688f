#include "editor/theme/colors.h"
#include "editor/viewport/scene_view.h"
#include "editor/watches/watches_panel.h"
#include "tests/editor/watches/watching_user.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace tidepool {

/// Each test goes on where the last one left the editor.
class WatchesTest : public QObject {
    Q_OBJECT

    QWidget* panel() const { return m_user->find<WatchesPanel>(); }
    void useMenuOf(const QString& address, const QString& item) const
    {
        m_user->useMenu(m_user->find<QWidget>(address), item);
    }
    void addCondition(const QString& query) const { enter(panel()->findChild<QLineEdit*>(), query); }

    /// Whether the viewport has that hue where the diver is after so many ticks.
    bool hasDot(int tickCount, const QColor& color) const
    {
        auto* view = m_user->find<SceneView>();
        const double tick = tickCount - 1;
        const QPoint pixel = view->sight()
                                 .projection()
                                 .toScreen(glm::dvec2(std::sin(tick * 0.04) * 4, std::sin(tick * 0.08) * 2))
                                 .toPoint();
        const QImage picture = view->grabFramebuffer();
        for (int offset = -3; offset <= 3; ++offset) {
            const QColor found = picture.pixelColor((pixel + QPoint(offset, 0)) * view->devicePixelRatio());
            if (found.value() > 120 && std::abs(found.hue() - color.hue()) < 12)
                return true;
        }
        return false;
    }

    std::optional<WatchingUser> m_user;

private slots:
    void initTestCase()
    {
        m_user.emplace();
        m_user->window()->resize(1366, 740);
    }
    void cleanupTestCase() { m_user.reset(); }

    void whatIsSetUpBeforePlayPausesTheGame()
    {
        m_user->inspect("Fizz", "Bubble.ticksLeft");
        useMenuOf("Bubble.ticksLeft", "Pause When Destroyed");
        useMenuOf("Bubble.ticksLeft", "Watch");
        QTRY_COMPARE(m_user->valueOf("Bubble.ticksLeft of Fizz"), "12");
        m_user->shoot("watches_stopped");
        addCondition("Bubble.ticksLeft < 5");

        press(panel(), Qt::Key_F5);
        QVERIFY(m_user->pausesAt(8));
        QCOMPARE(m_user->pauseReason(), "'Bubble.ticksLeft < 5' came to hold for Fizz in tick 7.");
        press(panel(), Qt::Key_F5);
        QVERIFY(m_user->pausesAt(12));
        QCOMPARE(m_user->pauseReason(), "Fizz was destroyed in tick 11.");
        QTRY_COMPARE(m_user->changeTexts().mid(0, 2),
                     QStringList({"11: 0 → nothing, queued by Pop, game.tide:27",
                                  "11: 1 → 0, system Pop, game.tide:26"}));
        QTRY_COMPARE(m_user->valueOf("Bubble.ticksLeft of Fizz"), "nothing");
        m_user->shoot("watches_destroyed");
    }

    void aPlotReadsOutAndSeeks()
    {
        auto* plot = m_user->rowOf("Bubble.ticksLeft of Fizz")->findChild<TracePlot*>();
        const QPoint point(qRound(plot->xOf(3)), 6);
        click(plot, point);
        QVERIFY(m_user->pausesAt(3));
        QTRY_COMPARE(m_user->valueOf("Bubble.ticksLeft of Fizz"), "9");
        QTest::mouseMove(panel()->window()->windowHandle(),
                         plot->mapTo(panel()->window(), QPoint(qRound(plot->xOf(5)), 6)));
        QTRY_COMPARE(m_user->valueOf("Bubble.ticksLeft of Fizz"), "7");
    }

    void theKeysWalkTheChanges()
    {
        m_user->changes()->setFocus();
        press(panel(), Qt::Key_End);
        press(panel(), Qt::Key_Up);
        press(panel(), Qt::Key_Left);
        QVERIFY(m_user->pausesAt(1));
        press(panel(), Qt::Key_Right);
        QVERIFY(m_user->pausesAt(2));
    }

    void aMistakeIsNotAddedAndAnUntickedPauseRests()
    {
        addCondition("Bubble.tickLeft < 5");
        QVERIFY(panel()->findChild<QLabel*>("queryMistake")->text().contains("ticksLeft"));
        QCOMPARE(panel()->findChildren<QCheckBox*>().size(), 2);
        panel()->findChildren<QCheckBox*>().back()->click();

        press(panel(), Qt::Key_F8);
        QVERIFY(m_user->catchUp());
        press(panel(), Qt::Key_F5);
        QVERIFY(m_user->pausesAt(12));
        QTRY_COMPARE(m_user->changeTexts().size(), 13);
    }

    void aLocalFieldHasAValueAndNoPast()
    {
        m_user->inspect("Dora", "Diver.glow");
        useMenuOf("Diver.glow", "Who Changed This?");
        QTRY_COMPARE(m_user->valueOf("Diver.glow of Dora"), "0.5");
        QVERIFY(m_user->changes()->findChild<QLabel*>("emptyState")->text().contains("local"));
        m_user->rowOf("Diver.glow of Dora")->findChild<QToolButton*>("Remove")->click();
        QVERIFY(!m_user->rowOf("Diver.glow of Dora"));
    }

    void aTrailTellsThePastFromTheRecordedFuture()
    {
        addCondition("Time.tick >= 40");
        press(panel(), Qt::Key_F5);
        QVERIFY(m_user->pausesAt(40));
        useMenuOf("Diver.position", "Who Changed This?");
        QTRY_COMPARE(m_user->changeTexts().size(), 39);
        const FieldWatchRow* newest = m_user->rowOf("Diver.position of Dora");
        QTRY_COMPARE(newest->visibleRegion().boundingRect().height(), newest->height());
        click(m_user->find<QToolButton>("Show Trail"));
        m_user->workspace().game().seek(20);
        QVERIFY(m_user->pausesAt(20));
        QTRY_VERIFY(hasDot(4, colors().accent));
        QVERIFY(!hasDot(4, colors().paused));
        QVERIFY(hasDot(38, colors().paused));
        m_user->shoot("watches_trail");
    }

    void onePartOfAVectorPausesAcrossAReload()
    {
        QWidget* row = m_user->find<QWidget>("Diver.position");
        m_user->useMenu(row, "Only y");
        QTRY_VERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()->parent()));
        chooseFromMenu("Pause When It Changes");
        QVERIFY(m_user->rowOf("Diver.position.y of Dora"));

        m_user->save(m_user->text().replace("Math.Sin(time.tick * 0.08) * 2",
                                            "time.tick < 24 ? diver.position.y : 1"));
        QTRY_COMPARE(m_user->workspace().game().report().reload.serial, 1);
        press(panel(), Qt::Key_F5);
        QVERIFY(m_user->pausesAt(25));
        QVERIFY(m_user->pauseReason().startsWith("Diver.position.y of Dora changed from 1.99"));
        QTRY_VERIFY(m_user->changes()->textOf(0).endsWith("→ 1, system Swim, game.tide:14"));
    }
};

TIDEPOOL_TEST(WatchesTest)

} // namespace tidepool

#include "watches_test.moc"
