#include "tests/core/authoring/assist/typed_game.h"
#include "tests/core/authoring/code/marked_game.h"
#include "tests/support/test.h"

#include <random>

namespace tidepool::assist {

class AssistantTest : public QObject {
    Q_OBJECT

private slots:
    void callHelpFindsTheParameter_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("parameter");
        QTest::newRow("unclosed") << "Roll(|" << "Mood mood";
        QTest::newRow("past a call") << "Roll(Mood(Math.Min(1, 2)), (1 + |" << "int sides";
        QTest::newRow("named") << "Roll(.Calm, times: |, sides: 2);" << "int times = 1";
        QTest::newRow("method") << "if (ball.IsBigger(|))" << "float than";
        QTest::newRow("prelude method") << "mut List<int> all = []; all.Insert(0, |" << "T item";
        QTest::newRow("constructor") << "var a = float2(1, |);" << "float y";
        QTest::newRow("built in") << "this.Send(|" << "event";
        QTest::newRow("in a record") << "Spawn(Ball { size = 1, | });" << "components...";
        QTest::newRow("closed") << "Roll(.Calm, 2)|" << "";
    }

    void callHelpFindsTheParameter()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, parameter);
        const TypedGame game(inSystem(code));
        const std::optional<CallHelp> help = game.assistant.callAt(game.file, game.offset);
        QCOMPARE(help ? help->overloads.at(help->overload).parameters.at(help->parameter) : "",
                 parameter.toStdString());
    }

    void callHelpLooksPastTypeArguments()
    {
        const TypedGame game("system S(World world, with Ball) { world.TryGet<Farm.Cart>(this, | }");
        const CallHelp help = game.assistant.callAt(game.file, game.offset).value_or(CallHelp());
        QCOMPARE(help.overloads.at(0).parameters.at(help.parameter), "out T value");
    }

    void hoverDescribesAName_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("signature");
        QTest::addColumn<QString>("declaredIn");
        QTest::newRow("local") << "var a = fir|st;" << "int first" << "typed.tide";
        QTest::newRow("type") << "Spawn(|Ball);" << "component Ball" << "toys.tide";
        QTest::newRow("in an unclosed call")
            << "Ro|ll(ball.size" << "int Roll(Mood mood, int sides, int times = 1)" << "toys.tide";
        QTest::newRow("prelude") << "mut List<int> all = []; all.Cle|ar();" << "void Clear()"
                                 << "prelude/containers.tide";
        QTest::newRow("swizzle") << "var a = ball.spot.y|x;" << "float2 yx" << "";
        QTest::newRow("this") << "th|is.Destroy();" << "Entity this" << "";
        QTest::newRow("keyword") << "i|f (true) { }" << "" << "";
        QTest::newRow("comment") << "// ba|ll" << "" << "";
    }

    void hoverDescribesAName()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, signature);
        QFETCH(const QString, declaredIn);
        const TypedGame game(inSystem(code));
        const std::optional<Hover> hover = game.assistant.hover(game.file, game.offset);
        QCOMPARE(hover ? hover->symbol.signature : "", signature.toStdString());
        const std::optional<SourceRange> place = game.assistant.definition(game.file, game.offset);
        QCOMPARE(place ? (*game.assistant.compilation().sources)[place->file].name() : "",
                 declaredIn.toStdString());
        if (place && hover)
            QCOMPARE(game.textOf(*place), game.textOf(hover->word));
    }

    void hoverOnASystemSaysWhatItWaitsFor()
    {
        const TypedGame game("system Grow(mut Ball ball) { ball.size += 1; }\n/// Counts.\n"
                             "system Ta|lly(Ball ball, mut Score score) { score.points = int(ball.size); }");
        const Hover hover = game.assistant.hover(game.file, game.offset).value_or(Hover());
        QCOMPARE(hover.symbol.signature, "system Tally(Ball ball, mut Score score)");
        QCOMPARE(hover.symbol.documentation, "Counts.");
        QCOMPARE(hover.schedule.size(), 2);
        QCOMPARE(hover.schedule[0], "Stage 2 of 2");
        QVERIFY(hover.schedule[1].starts_with("Waits for Grow: "));
        QVERIFY(hover.schedule[1].find("Ball") != std::string::npos);
    }

    void aPackageIsKnownLikeTheGame()
    {
        const std::string code = "system S(with Basics.Circle) { }";
        Sources sources = gameWith(code);
        sources.add("tide.packages", "basics");
        const Assistant assistant(sources);
        const auto offset = static_cast<std::uint32_t>(code.find("Circle"));
        const SourceRange place = assistant.definition(FileId{}, offset).value_or(SourceRange{FileId{}});
        QCOMPARE((*assistant.compilation().sources)[place.file].origin(), SourceOrigin::Package);
        const std::vector<Symbol> choices = assistant.complete(FileId{}, offset).choices;
        const auto choice = std::ranges::find(choices, "Circle", &Symbol::name);
        QVERIFY(choice != choices.end() && !choice->documentation.empty());
    }

    void aPlaceOutOfRangeGetsNoAnswer()
    {
        const Assistant assistant(gameWith("int a"));
        for (const auto& [file, offset] : {std::pair(FileId{}, 6U), std::pair(FileId::None, 0U)}) {
            QVERIFY(assistant.complete(file, offset).choices.empty());
            QVERIFY(!assistant.callAt(file, offset) && !assistant.hover(file, offset) &&
                    !assistant.definition(file, offset));
        }
    }

    /// TIDEPOOL_ASSIST_ROUNDS makes it a longer hunt.
    void anyPlaceInBrokenCodeCanBeAskedAbout()
    {
        std::string sound = std::string(authoring::markedCode) + authoring::markedScenes;
        std::erase_if(sound,
                      [](char c) { return std::string_view("@%^~&").find(c) != std::string_view::npos; });
        const int rounds = std::max(qEnvironmentVariableIntValue("TIDEPOOL_ASSIST_ROUNDS"), 12);
        std::mt19937 random(1);
        for (int round = 0; round < rounds; ++round) {
            std::string text = sound;
            for (int cuts = round % 6 * 4; cuts > 0; --cuts)
                text.erase(random() % text.size(), random() % 12);
            const auto offset = static_cast<std::uint32_t>(random() % text.size());
            if (round % 4 == 3)
                text.resize(offset);
            Sources sources;
            const FileId file = sources.add("game.tide", text);
            const Assistant assistant(sources);
            const SourceRange word = assistant.complete(file, offset).word;
            QVERIFY(word.begin <= offset && offset <= word.end);
            if (const std::optional<Hover> hover = assistant.hover(file, offset))
                QCOMPARE(hover->word, word);
            if (const std::optional<CallHelp> help = assistant.callAt(file, offset))
                QVERIFY(help->overload < help->overloads.size());
        }
    }
};

TIDEPOOL_TEST(AssistantTest)

} // namespace tidepool::assist

#include "assistant_test.moc"
