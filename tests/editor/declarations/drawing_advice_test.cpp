#include "editor/project/scene/drawing_advice.h"
#include "tests/core/authoring/drafted_game.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

struct AdvisedGame : authoring::DraftedGame {
    explicit AdvisedGame(const std::string& code, const std::string& scene = "prefab Main { }")
        : DraftedGame(scene, code)
    {
        draft.load("tide.packages", "basics\n");
    }

    std::shared_ptr<const Program> program() const
    {
        std::shared_ptr<const Program> compiled = compile(sources()).program;
        if (!compiled)
            qFatal("%s", qPrintable(errors()));
        return compiled;
    }

    std::optional<DrawingAdvice> adviceOnRoot() const
    {
        const std::shared_ptr<const Program> compiled = program();
        const Prefabs& prefabs = compiled->prefabs;
        return adviseOnUndrawn(*compiled, code::WorldKind::Match,
                               prefabs.rootComponents(*prefabs.find("Main"), {}),
                               authoring::EntityPath{"Main"});
    }
};

} // namespace

class DrawingAdviceTest : public QObject {
    Q_OBJECT

private slots:
    void theNearestViewSaysWhatItLacks_data()
    {
        QTest::addColumn<QString>("components");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("mended");
        QTest::newRow("lacks one") << "Ball;" << "Balls would draw it if it also had Health."
                                   << "Ball; Health;";
        QTest::newRow("lacks two") << "Team;" << "Flags would draw it if it also had Health and Pole."
                                   << "Team; Health; Pole;";
        QTest::newRow("excluded") << "Ball; Health; Hidden;"
                                  << "Balls would draw it if it did not have Hidden." << "Ball; Health;";
        QTest::newRow("drawn") << "Ball; Health;" << "" << "";
        QTest::newRow("no view is near") << "Transform;" << "" << "";
    }

    void theNearestViewSaysWhatItLacks()
    {
        QFETCH(QString, components);
        QFETCH(QString, sentence);
        QFETCH(QString, mended);
        AdvisedGame game(
            "component Ball { } component Health { } component Team { } component Pole { } component Hidden "
            "{ }\n"
            "view Counts(with Ball) { }\n"
            "view Flags(query (with Health, with Team, with Pole) flags) { foreach (var flag in flags) "
            "Draw.Circle(float2(0), 1, Color.red); }\n"
            "view Balls(with Ball, with Health, without Hidden) { Draw.Circle(float2(0), 1, Color.red); }",
            "prefab Main { " + components.toStdString() + " }");
        const std::optional<DrawingAdvice> advice = game.adviceOnRoot();
        QCOMPARE(advice ? advice->sentence : "", sentence);
        if (!advice)
            return;
        game.edit(advice->fix);
        QCOMPARE(game.text(), "prefab Main { " + mended + " }");
        QVERIFY(!game.adviceOnRoot());
    }

    void aClearThatErasesBasicsIsMovedBeforeIt_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("no stage") << "" << "[Stage(Basics.Phase.Background)]\n";
        QTest::newRow("too late") << "[Stage(Basics.Phase.Overlay, 2)] "
                                  << "[Stage(Basics.Phase.Background)] ";
        QTest::newRow("own phases") << "[Stage(Layer.Sky)] "
                                    << "[Before(Basics.Painting.Paint)]\n[Stage(Layer.Sky)] ";
    }

    void aClearThatErasesBasicsIsMovedBeforeIt()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const QString code =
            "enum Layer { Sky }\nvoid Wipe() { Draw.Clear(Color.blue); }\n%1view Sky() { Wipe(); }\n";
        AdvisedGame game(code.arg(before).toStdString());
        const std::optional<DrawingAdvice> advice = adviseOnClear(*game.program());
        QVERIFY(advice);
        QCOMPARE(advice->link.fileAndLine(), "game.tide:2");
        game.edit(advice->fix);
        QCOMPARE(game.text("game.tide"), code.arg(after));
        QVERIFY(!adviseOnClear(*game.program()));
    }

    void aClearThatIsMeantIsLeftAlone()
    {
        QVERIFY(!adviseOnClear(
            *AdvisedGame("view Pause() { if (Screen.width > 9) Draw.Clear(Color.black); }").program()));
        QVERIFY(!adviseOnClear(
            *AdvisedGame("view Map() { Draw.Clip(Rect(0, 0, 9, 9)) { Draw.Clear(Color.black); } }")
                 .program()));
        AdvisedGame plain("view Sky() { Draw.Clear(Color.black); }");
        plain.draft.forget("tide.packages");
        QVERIFY(!adviseOnClear(*plain.program()));
    }
};

TIDEPOOL_TEST(DrawingAdviceTest)

} // namespace tidepool

#include "drawing_advice_test.moc"
