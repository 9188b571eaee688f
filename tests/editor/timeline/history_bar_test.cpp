#include "core/runtime/history/playhead.h"
#include "editor/code/source_view.h"
#include "editor/timeline/history_words.h"
#include "editor/timeline/stepper.h"
#include "editor/timeline/tick_track.h"
#include "editor/viewport/scene_view.h"
#include "tests/editor/open_editor.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QTextBlock>
#include <QToolButton>
#include <QTreeWidget>

namespace tidepool {
namespace {

struct PauseAtOnce final : PauseCheck {
    void beforeTick(const RunningWorld&) override {}
    std::string afterTick(const RunningWorld&) override { return "The <b>tide</b> turned."; }
};

} // namespace

class HistoryBarTest : public QObject {
    Q_OBJECT

    std::optional<OpenEditor> m_editor;

    RunningGame& game() { return m_editor->workspace().game(); }
    const HistoryStatus& history() { return game().report().history; }
    TickTrack* track() { return m_editor->find<TickTrack>(); }
    QToolButton* button(const QString& name)
    {
        return m_editor->find<QWidget>("Timeline")->findChild<QToolButton*>(name);
    }
    QString situation() { return m_editor->textOf("situation"); }

    void hit(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1)
    {
        for (int time = 0; time < times; ++time)
            press(m_editor->window(), key, modifiers);
    }

    /// Waits until nothing more is on its way.
    int settledTick()
    {
        const auto isSettled = [&] {
            return !m_editor->find<Stepper>()->isMoving() && m_editor->status().state == GameState::Paused;
        };
        return QTest::qWaitFor(isSettled, 10000) ? history().position : -1;
    }

    QLineEdit* portField(const QString& name)
    {
        const auto* row = m_editor->find<QWidget>("Port." + name);
        return row ? row->findChild<QLineEdit*>() : nullptr;
    }

    bool showsFerryAt(int tick)
    {
        return m_editor->pixelInViewport({20 + tick * 10 % 300, 40}) == QColor(Qt::red);
    }

    /// Without the entities' ids.
    QStringList stepRows()
    {
        QStringList rows;
        for (QTreeWidgetItemIterator row(m_editor->find<QTreeWidget>("stepTable"),
                                         QTreeWidgetItemIterator::NoChildren |
                                             QTreeWidgetItemIterator::NotHidden);
             *row; ++row)
            rows << QStringList{(*row)->text(0).section(' ', 0, 0), (*row)->text(1), (*row)->text(2),
                                (*row)->text(3)}
                        .join('|');
        return rows;
    }

private slots:
    void initTestCase()
    {
        m_editor.emplace(testGame("ferry"));
        QVERIFY(!m_editor->workspace().project().hasErrors());
    }
    void cleanupTestCase() { m_editor.reset(); }

    /// Each test begins paused, after 25 ticks.
    void init()
    {
        hit(Qt::Key_F8);
        QVERIFY(!track()->isVisible());
        QVERIFY(m_editor->catchUp());
        hit(Qt::Key_F10);
        m_editor->find<Stepper>()->stepTicks(24);
        QCOMPARE(settledTick(), 25);
        QVERIFY(track()->isVisible());
    }

    void quickStepsAllCountInTheirOrder()
    {
        hit(Qt::Key_F10, Qt::ShiftModifier, 7);
        hit(Qt::Key_F10, {}, 2);
        hit(Qt::Key_F10, Qt::ShiftModifier);
        QCOMPARE(settledTick(), 19);
        QTRY_VERIFY(showsFerryAt(19));
        QCOMPARE(situation(), "Rewound 6 ticks");

        m_editor->find<Stepper>()->stepTicks(-30);
        hit(Qt::Key_F10, {}, 3);
        QCOMPARE(settledTick(), 3);
        QCOMPARE(history().last, 25);
    }

    void theViewportAndPanelsFollowTheMouseKeysAndTypedTicks()
    {
        m_editor->clickInHierarchy("Port");
        drag(track(), track()->pointOf(20), track()->pointOf(8) - track()->pointOf(20));
        QCOMPARE(settledTick(), 8);
        QTRY_VERIFY(showsFerryAt(8));
        QTRY_COMPARE(portField("docked")->text(), "8");
        QCOMPARE(m_editor->textOf("state"), "Rewound");
        QCOMPARE(m_editor->textOf("timelineClock"), "0:00.13");

        hit(Qt::Key_Left, {}, 3);
        hit(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(settledTick(), 15);
        hit(Qt::Key_Home);
        QCOMPARE(settledTick(), 0);

        hit(Qt::Key_J, Qt::ControlModifier);
        typeText(track(), "12");
        hit(Qt::Key_Return);
        QCOMPARE(settledTick(), 12);
        enter(m_editor->find<QLineEdit>("timelineTick"), "99,999,999");
        QCOMPARE(settledTick(), 25);
        QCOMPARE(m_editor->find<QLineEdit>("timelineTick")->text(), "25");
        QCOMPARE(situation(), "Latest tick");
    }

    void playReplaysTheInputsAndTakeOverForgetsThem()
    {
        m_editor->clickInHierarchy("Port");
        hit(Qt::Key_F5);
        QTRY_COMPARE(m_editor->status().state, GameState::Playing);
        click(m_editor->find<SceneView>());
        QTRY_COMPARE(portField("horns")->text(), "1");
        QCOMPARE(situation(), "Live");

        click(track(), track()->pointOf(15));
        QTRY_COMPARE(portField("horns")->text(), "0");
        hit(Qt::Key_F5);
        QTRY_COMPARE(portField("horns")->text(), "1");

        click(button("Go to the First Tick"));
        QCOMPARE(settledTick(), 0);
        const int recorded = history().last;
        click(button("Take Over"));
        QCOMPARE(m_editor->state(), PlayState::Playing);
        QTRY_VERIFY_WITH_TIMEOUT(portField("docked")->text().toInt() > recorded, 20000);
        QCOMPARE(portField("horns")->text(), "0");
        QVERIFY(!button("Take Over")->isVisible());
    }

    void pausedViewsShowTheTickExactlyAtAnySpeed()
    {
        hit(Qt::Key_Comma, Qt::AltModifier, 5);
        QCOMPARE(button("Speed")->text(), "0.1×");
        hit(Qt::Key_F5);
        QTRY_VERIFY(m_editor->status().tick > 25);
        hit(Qt::Key_F9);
        const int tick = settledTick();
        QTRY_VERIFY(showsFerryAt(tick));

        click(button("Speed"));
        chooseFromMenu("8×");
        QCOMPARE(game().speed(), 8.0F);
        QVERIFY(activate(m_editor->window()));
        hit(Qt::Key_Slash, Qt::AltModifier);
        QCOMPARE(game().speed(), 1.0F);
    }

    void steppingBySystemShowsWhatEachDid()
    {
        hit(Qt::Key_F11);
        QTRY_COMPARE(m_editor->textOf("stepHeadline"), "Tick 25: Sail");
        QCOMPARE(stepRows(), QStringList("Ferry|Ferry.place|(270, 40)|(280, 40)"));
        QCOMPARE(situation(), "Mid-tick");
        QTRY_VERIFY(showsFerryAt(26));
        auto* table = m_editor->find<QTreeWidget>("stepTable");
        clickRow(table, table->model()->index(0, 0, table->model()->index(0, 0)));
        QTRY_COMPARE(m_editor->textOf("subject"), "Ferry");

        hit(Qt::Key_F11, {}, 3);
        QTRY_COMPARE(m_editor->textOf("stepHeadline"), "Tick 25: changes and handlers");
        const QStringList applied = stepRows();
        for (const char* row : {"Port|Port.docked|25|26", "Wake|destroyed|Wake|", "Wake|spawned||Wake",
                                "Greet|ran once||game.tide:15"})
            QVERIFY2(applied.contains(row), qPrintable(applied.join('\n')));

        hit(Qt::Key_F11, Qt::ShiftModifier, 2);
        QTRY_COMPARE(m_editor->textOf("stepHeadline"), "Tick 25: Churn");
        QCOMPARE(stepRows(), (QStringList{"New|Spawn||Wake { age = 0 }", "The|Send||Docked { }"}));
        hit(Qt::Key_F11, Qt::ShiftModifier, 3);
        QTRY_COMPARE(m_editor->textOf("stepHeadline"), "Tick 24: Fade");

        auto* steps = m_editor->find<QListWidget>("steps");
        clickRow(steps, steps->model()->index(0, 0));
        QTRY_COMPARE(m_editor->textOf("stepHeadline"), "Tick 24: Sail");
        click(m_editor->find<QToolButton>("Show the system"));
        QVERIFY(m_editor->find<SourceView>()->textCursor().block().text().contains("system Sail"));

        hit(Qt::Key_F10, Qt::ShiftModifier);
        QCOMPARE(settledTick(), 24);
        QVERIFY(!history().systemsDone);
        QCOMPARE(stepRows(), QStringList());
    }

    void anEditLeavesAMarkAndAnEndedMatchCanBeScrubbed()
    {
        m_editor->clickInHierarchy("Port");
        QTRY_VERIFY(portField("closesAt"));
        enter(portField("closesAt"), "30");
        hit(Qt::Key_F5);
        QTRY_COMPARE(situation(), "Match over");

        click(track(), track()->pointOf(5));
        QCOMPARE(settledTick(), 5);
        QTRY_VERIFY(showsFerryAt(5));
        hit(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(settledTick(), 25);
    }

    void aGameThatPausesItselfSaysWhy()
    {
        game().change(
            [](Game& running) { running.playhead().setPauseCheck(std::make_shared<PauseAtOnce>()); });
        hit(Qt::Key_F5);
        QTRY_COMPARE(m_editor->textOf("pauseMessage"), "The <b>tide</b> turned.");
        QCOMPARE(settledTick(), 26);
        click(m_editor->find<QPushButton>("resume"));
        QTRY_COMPARE(history().position, 27);
        hit(Qt::Key_F11);
        QTRY_COMPARE(m_editor->textOf("pauseMessage"), "");
    }

    void theBudgetIsChosenAndStored()
    {
        QCOMPARE(button("Memory for History")->text(), "1 / 512 MB");
        click(button("Memory for History"));
        chooseFromMenu("2 GB");
        QTRY_COMPARE(button("Memory for History")->text(), "1 MB / 2 GB");
        QCOMPARE(QSettings().value("history/megabytes").toInt(), 2048);
        QVERIFY(activate(m_editor->window()));
    }

    void zoomKeepsItsPlaceAndFollowsTheHandle()
    {
        TickTrack alone;
        alone.resize(600, alone.height());
        alone.present({.last = 216000, .position = 216000, .destination = 216000});
        const QPoint middle = alone.pointOf(100000);
        QWheelEvent wheel(middle, middle, {}, {0, 1200}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&alone, &wheel);
        QVERIFY(alone.scale().span() < 4000);
        QVERIFY(std::abs(alone.pointOf(100000).x() - middle.x()) < 40);

        alone.present({.last = 216000, .position = 7, .destination = 7});
        QVERIFY(alone.rect().contains(alone.pointOf(7)));
        QTest::keyClick(&alone, Qt::Key_0);
        QCOMPARE(alone.scale().span(), 216000.0);
        QCOMPARE(clockText(216000 + 3915, 60), "1:01:05.25");
    }
};

TIDEPOOL_TEST(HistoryBarTest)

} // namespace tidepool

#include "history_bar_test.moc"
