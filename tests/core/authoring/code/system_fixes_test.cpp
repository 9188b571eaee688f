#include "core/authoring/code/system_fixes.h"
#include "core/lang/analysis/planning.h"
#include "tests/core/authoring/drafted_game.h"
#include "tests/support/test.h"

namespace tidepool::authoring {
namespace {

const std::string ballsAndBats =
    "namespace Toys { component Ball { float size; } }\r\ncomponent Bat { float reach; }\r\n";

/// A game with one piece of advice that has a fix.
struct AdvisedGame : DraftedGame {
    explicit AdvisedGame(const std::string& system)
        : DraftedGame("prefab Main { Toys.Ball { }; Bat { }; }", ballsAndBats + system),
          program(compile(sources()).program)
    {
        if (!program)
            qFatal("%s", qPrintable(errors()));
        advice = adviseOn(*program, planSystems(*program)).at(0);
    }

    /// Gives the refusal.
    QString follow()
    {
        return refusalOf([&](SceneWriter& writer) { followAdvice(writer, *program, advice); });
    }

    std::shared_ptr<const Program> program;
    Advice advice;
};

} // namespace

class SystemFixesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheParameterChanges_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("mut") << "system Hit(mut Bat bat,  mut  Toys.Ball ball) { bat.reach = ball.size; }"
                             << "system Hit(mut Bat bat,  Toys.Ball ball) { bat.reach = ball.size; }";
        QTest::newRow("with") << "system Hit(Toys.Ball ball, mut Bat bat) { bat.reach = 1; }"
                              << "system Hit(with Toys.Ball, mut Bat bat) { bat.reach = 1; }";
        QTest::newRow("both") << "system Hit(\r\n\tmut Bat bat // swung\r\n) { }"
                              << "system Hit(\r\n\twith Bat // swung\r\n) { }";
        QTest::newRow("comments") << "system Hit(mut /* a */ Bat /* b */ bat) { }"
                                  << "system Hit(with /* a */ Bat /* b */) { }";
    }

    void onlyTheParameterChanges()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        AdvisedGame game(before.toStdString());
        QCOMPARE(game.follow(), "");
        QCOMPARE(game.text("game.tide"), QString::fromStdString(ballsAndBats) + after);
        QVERIFY(compile(game.sources()).diagnostics.empty());
    }

    void itFollowsASystemThatMoved()
    {
        AdvisedGame game("system Hit(Bat bat) { }");
        game.draft.load("game.tide", "// Play.\r\n" + ballsAndBats + "system Hit(Bat bat) { }");
        QCOMPARE(game.follow(), "");
        QVERIFY(game.text("game.tide").endsWith("system Hit(with Bat) { }"));
    }

    void itRefusesASystemThatChanged()
    {
        AdvisedGame game("system Hit(mut Bat bat) { }");
        game.draft.load("game.tide", ballsAndBats + "system Hit(mut Bat bat) { bat.reach = 1; }");
        QVERIFY(game.follow().startsWith("Hit has changed"));
        QVERIFY(game.text("game.tide").contains("mut Bat bat"));
    }
};

TIDEPOOL_TEST(SystemFixesTest)

} // namespace tidepool::authoring

#include "system_fixes_test.moc"
