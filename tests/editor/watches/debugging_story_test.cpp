#include "editor/code/source_view.h"
#include "editor/viewport/scene_view.h"
#include "tests/editor/watches/watching_user.h"

#include <QApplication>
#include <QTextBlock>
#include <QToolButton>

namespace tidepool {

class DebuggingStoryTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongValueIsTracedRewoundFixedAndReplayed()
    {
        const WatchingUser user;
        const RunningGame& game = user.workspace().game();
        const auto air = [&] {
            return user.shows("Diver.air") ? user.control("Diver.air")->text() : QString();
        };
        const auto letTicksPass = [&] {
            const int goal = user.status().tick + 8;
            QTRY_VERIFY(user.status().tick >= goal);
        };

        // Three breaths ought to give the diver air, but take it.
        user.inspect("Dora", "Diver.air");
        QVERIFY(user.play());
        const std::uint64_t run = game.report().run;
        for (const char* left : {"70", "40", "10"}) {
            letTicksPass();
            press(user.window(), Qt::Key_Space);
            QTRY_COMPARE(air(), left);
        }
        letTicksPass();
        press(user.window(), Qt::Key_F9);
        QTRY_COMPARE(user.status().state, GameState::Paused);
        user.shoot("story_wrong");

        // Who did that, and when?
        click(user.control<QToolButton>("Diver.air", "Who Changed This?"));
        QTRY_COMPARE(user.changeTexts().size(), 3);
        const QStringList wrong = user.changeTexts();
        const auto tickIn = [&](int row) { return wrong[row].section(':', 0, 0).toInt(); };
        const auto breath = [&](int row, int before, int after) {
            return QString("%1: %2 → %3, system Breathe, game.tide:21")
                .arg(tickIn(row))
                .arg(before)
                .arg(after);
        };
        QCOMPARE(wrong, QStringList({breath(0, 40, 10), breath(1, 70, 40), breath(2, 100, 70)}));
        user.shoot("story_who");

        // Back to just before the first.
        user.clickChange(2, ChangeList::Part::Before);
        QVERIFY(user.pausesAt(tickIn(2)));
        QTRY_COMPARE(air(), "100");

        // The link leads to the very line.
        user.clickChange(2, ChangeList::Part::Source);
        auto* source = user.find<SourceView>();
        QTRY_COMPARE(QApplication::focusWidget(), source);
        QCOMPARE(source->textCursor().block().text(), "    diver.air -= 30;");
        user.shoot("story_line");
        press(source, Qt::Key_End);
        for (int count = 0; count < 6; ++count)
            press(source, Qt::Key_Backspace);
        typeText(source, "+= 30;");
        press(source, Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(game.report().reload.serial, 1, 20000);
        QVERIFY(user.pausesAt(tickIn(2)));
        user.shoot("story_saved");

        // With no hand on the keyboard, the same breaths come at the same ticks.
        press(user.window(), Qt::Key_F5);
        QTRY_COMPARE_WITH_TIMEOUT(air(), "190", 20000);
        QTRY_COMPARE(user.changeTexts(),
                     QStringList({breath(0, 160, 190), breath(1, 130, 160), breath(2, 100, 130)}));
        QVERIFY(user.find<SceneView>()->isVisible());
        QCOMPARE(game.report().run, run);
        QVERIFY(!game.report().reload.hasRestarted);
        user.shoot("story_right");
    }
};

TIDEPOOL_TEST(DebuggingStoryTest)

} // namespace tidepool

#include "debugging_story_test.moc"
