#include "editor/code/source_view.h"
#include "tests/editor/monkey/monkey.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolButton>

namespace tidepool {

/// MONKEY_SEED and MONKEY_ACTIONS in the environment choose another run.
class MonkeyTest : public QObject {
    Q_OBJECT

    static int setting(const char* variable, int usual)
    {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
    }

private slots:
    void thousandsOfRandomActionsBreakNothing()
    {
        const int seed = setting("MONKEY_SEED", 1);
        const int actions = setting("MONKEY_ACTIONS", 2000);
        MonkeyLog log(seed);
        {
            Monkey monkey(seed, log);
            // It goes on until every antic has had an effect, so that bad luck fails no run.
            const auto idleAntics = [&] { return monkey.effects().keys(0); };
            const auto isDone = [&] {
                return monkey.turns() >= actions && (idleAntics().isEmpty() || monkey.turns() >= 5 * actions);
            };
            while (!isDone() && log.failure().isEmpty() && !QTest::currentTestFailed())
                monkey.takeTurn();
            Monkey::insist(idleAntics().isEmpty(), "Each of these takes effect: " + idleAntics().join(", "));
            Monkey::insist(log.validations() > 0, "The validator runs");

            QStringList counts;
            for (const auto& [name, count] : monkey.effects().asKeyValueRange())
                counts << QString("%1 %2").arg(name).arg(count);
            qInfo("%d actions, %d validations; %s", monkey.turns(), log.validations(),
                  qPrintable(counts.join(", ")));
            log.begin("quit");
        }
        if (!log.failure().isEmpty() || QTest::currentTestFailed())
            log.print();
        QVERIFY2(log.failure().isEmpty(), qPrintable(log.failure()));
    }

    // The rest is what it has found.

    void anEmptyClipboardPastesNothingIntoTheCode()
    {
        const OpenEditor editor("scene Main { }\n");
        QGuiApplication::clipboard()->clear();
        press(editor.window(), Qt::Key_F2, Qt::ControlModifier);
        QVERIFY(editor.find<SourceView>()->hasFocus());
        press(editor.window(), Qt::Key_V, Qt::ControlModifier);
        press(editor.window(), Qt::Key_Insert, Qt::ShiftModifier);
        QVERIFY(!editor.workspace().documents().isModified());
    }

    void theAlertLeadsToItsErrorThoughShowingTheCodeChangesTheAlert()
    {
        const QString code = "scene Main { }\nsystem Doubt(Time time) { Debug.Assert(time.tick < 1); }\n";
        const OpenEditor editor(code);
        press(editor.window(), Qt::Key_F5);
        QTRY_COMPARE_WITH_TIMEOUT(editor.state(), PlayState::Faulted, 20000);
        press(editor.window(), Qt::Key_F1, Qt::ControlModifier);
        editor.save(code + "\nsystem Typo() { nonsense; }\n");
        QTRY_VERIFY(editor.workspace().project().hasErrors());
        click(editor.find<QWidget>("alert")->findChild<QToolButton*>());
        QCOMPARE(editor.find<SourceView>()->currentLine(), 4);
    }
};

TIDEPOOL_TEST(MonkeyTest)

} // namespace tidepool

#include "monkey_test.moc"
