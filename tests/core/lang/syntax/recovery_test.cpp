#include "tests/core/lang/syntax/parsed.h"
#include "tests/support/test.h"

namespace tidepool::syntax {
namespace {

const std::string soundGame = "component Body\n"
                              "{\n"
                              "    float2 place = float2(1, 2);\n"
                              "    bool IsHigh() { return place.y > 3; }\n"
                              "}\n"
                              "enum Mode { Walk, Run }\n"
                              "[After(Other)]\n"
                              "system Move(mut Body body, with Legs)\n"
                              "{\n"
                              "    for (var i = 0; i < 3; i++)\n"
                              "    {\n"
                              "        if (body.IsHigh())\n"
                              "        {\n"
                              "            Spawn(Body { place = float2(i, 0) });\n"
                              "        }\n"
                              "        else Debug.Log($\"low {i:D2}\");\n"
                              "    }\n"
                              "    switch (mode) { case .Walk: break; default: return; }\n"
                              "}\n"
                              "int Twice(int n) { return n * 2; }\n";

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void oneLostPunctuationMarkIsOneError()
    {
        const QString marks = "(){}[];,=";
        for (std::size_t at = 0; at < soundGame.size(); ++at) {
            if (!marks.contains(soundGame[at]))
                continue;
            const Parsed parsed(std::string(soundGame).erase(at, 1));
            const QStringList errors = parsed.errors();
            const LineColumn place = parsed.sources[parsed.file.id].locate(static_cast<std::uint32_t>(at));
            const QString report =
                QString("without the %1 at %2:%3: ").arg(soundGame[at]).arg(place.line).arg(place.column);
            QVERIFY2(errors.size() == 1, qPrintable(report + errors.join(", ")));
        }
    }

    void separateMistakesAreAllReported()
    {
        const Parsed parsed("component A { int x = ; int y }\n"
                            "system S(A a,) { }\n"
                            "void F()\n{\n"
                            "    var a = (1 + ;\n"
                            "    var b = 2\n"
                            "    if (a) { G(1 2); }\n"
                            "}\n"
                            "struct Fine { }\n");
        QCOMPARE(parsed.errors(), QStringList({"1: expected", "1: missing-semicolon", "2: expected",
                                               "5: expected", "6: missing-semicolon", "7: expected"}));
        QCOMPARE(parsed.declaration<RecordDecl>(3).name.text, "Fine");
        const auto& statements = parsed.declaration<FunctionDecl>(2).body.value().statements;
        QVERIFY(std::holds_alternative<ErrorStmt>(statements.at(0).node));
        QCOMPARE(parsed.textOf(statements.at(0).range), "var a = (1 + ;");
    }

    void indentationShowsWhichBraceIsOpen()
    {
        const Parsed parsed("void F()\n{\n    if (a)\n    {\n        G();\n    H();\n}\nstruct S { }\n");
        QCOMPARE(parsed.errors(), {"4: unclosed-brace"});
    }

    void everyPrefixOfAFileEnds()
    {
        for (std::size_t length = 0; length <= soundGame.size(); ++length)
            QVERIFY(Parsed(soundGame.substr(0, length)).errors().size() <= 2);
        QCOMPARE(Parsed(soundGame).errors(), {});
    }

    void deepNestingIsRefused()
    {
        constexpr int deep = 20'000;
        for (const char* opening : {"(", "- ", "[", "F(", "a ? b : ", "a ?? ", "P { x = ", "$\"{", "x["})
            QCOMPARE(parsedAsValue(QString(opening).repeated(deep) + "1").errors(), {"1: nested-too-deeply"});
        for (const QString& text : {"void F() " + QString("{").repeated(deep) + QString("}").repeated(deep),
                                    "void F() { " + QString("if (a) ").repeated(deep) + "G(); }",
                                    "const " + QString("List<").repeated(deep),
                                    QString("namespace A {").repeated(deep) + QString("}").repeated(deep),
                                    "system S" + QString("(query ").repeated(deep)})
            QCOMPARE(Parsed(text.toStdString()).errors(), {"1: nested-too-deeply"});
    }

    void longChainsAreRefused()
    {
        for (const char* link : {" + 1", ".a", "[0]", ".F()"}) {
            QCOMPARE(parsedAsValue("a" + QString(link).repeated(400)).errors(), {});
            QCOMPARE(parsedAsValue("a" + QString(link).repeated(20'000)).errors(),
                     {"1: too-many-operations"});
        }
        const auto ladder = [](int rungs) {
            return Parsed(("void F() { if (a) G(); " + QString("else if (a) G(); ").repeated(rungs) + "}")
                              .toStdString());
        };
        QCOMPARE(ladder(900).errors(), {});
        QCOMPARE(ladder(20'000).errors(), {"1: too-many-operations"});
    }

    void chainsInsideChainsShareTheLimit()
    {
        const QString chain = QString(" + 1").repeated(600);
        QCOMPARE(parsedAsValue("(a" + chain + ")" + chain).errors(), {"1: too-many-operations"});
        QCOMPARE(parsedAsValue("F(a" + chain + ", a" + chain + ")").errors(), {});
    }

    void errorsInOneFileAreCapped()
    {
        const QStringList errors = Parsed(QString("const int X = ;\n").repeated(1000).toStdString()).errors();
        QCOMPARE(errors.size(), 26);
        QCOMPARE(errors.last(), "26: too-many-errors");
    }
};

TIDEPOOL_TEST(RecoveryTest)

} // namespace tidepool::syntax

#include "recovery_test.moc"
