#include "core/authoring/text/splice.h"
#include "tests/core/authoring/assist/typed_game.h"
#include "tests/support/test.h"

namespace tidepool::assist {
namespace {

std::vector<Diagnostic> mistakesIn(const std::string& code)
{
    return compile(gameWith(code)).diagnostics;
}

std::string applied(const Diagnostic::Fix& fix, std::string_view code)
{
    authoring::Splices splices;
    for (const auto& [range, text] : fix.replacements)
        splices.replace(code, {range.begin, range.end}, text);
    return splices.appliedTo(code);
}

} // namespace

class QuickFixesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFixPutsItsMistakeRight_data()
    {
        QTest::addColumn<QString>("marked");
        // Code has `before~after` between backticks wherever the first fixes change it.
        const auto row = [](const char* name, const QString& marked) { QTest::newRow(name) << marked; };
        row("misspelt", inSystem("ball.`sise~size` = `frist~first` + `Rol~Roll`(Mood.`Clam~Calm`, 1) + "
                                 "Farm.`Harvst~Harvest`();"));
        row("misspelt in declarations",
            "[`Sparce~Sparse`] component C { `flaot~float` a; }\nsettings { `titel~title` = \"a\"; }");
        row("misspelt in a prefab",
            "prefab P { Ball { `sise~size` = 1, friend = `Pall~Pal` }; entity Pal { `Bal~Ball`; } }");
        row("foreign", inSystem("ball.spot = `Vector2~float2`(`sin~Math.Sin`(1), `size~ball.size`); "
                                "ball.mood = `Wild~Mood.Wild`;"));
        row("using", "`~using Farm;\n`int F() { return Harvest(); }");
        row("using for a spawn", "#define A\r\n`~using Farm;\r\n`system S() { Spawn(Cart); }");
        row("odd spaces", inSystem("`\u00A0\u00A0~  `ball.size`\u200B~` =`\u3000~ `1; // \u00A0 stays"));
        row("curly quotes",
            inSystem("Debug.Log(`\u201C~\"`it\u2019s`\u201D~\"`);\n    _ = `\u2018~'`a`\u2019~'`;"));
        row("a curly quote at the end", "const string A = \"a`\u201D~\"`;\n");
        row("dashes and wide signs", inSystem("ball.size = 3 `\u2013~-`1;\n    ball.size = 2`\uFF1B~;`"));
        row("pasted directive", "#define`\u00A0~ `A\n");
        row("ambiguous", "using A;\nusing B;\nnamespace A { struct T { } }\nnamespace B { struct T { } "
                         "}\nstruct U { `T~A.T` t; }");
        row("missing var", inSystem("`~var `count = 2; ball.size = count;"));
        row("missing parameter", "system S(mut Ball ball`~, Time time`) { ball.size = time.dt; }\nsystem "
                                 "T(`~Time time`) { Debug.Log($\"{time.dt}\"); }");
        row("missing mut", "system S(`~mut `Ball ball) { `~mut `var a = 1; a += 1; ball.size = a; }\n"
                           "struct T { int n; `~mut `void Up() { n++; } }\nvoid F(`~mut `int n) { n = 1; }");
        row("assigned again", "int F() { `~mut `int a; a = 1; a = 2; return a; }");
        row("unused", "system S(`mut ~`Ball ball`, Score score~`) { Debug.Log($\"{ball.size}\"); }\n"
                      "system T(`Time time, ~``mut Ball ball~with Ball`) { `~_ = `Math.Abs(1); }");
        row("cast", inSystem("_ = Roll(.Calm, `~int(`ball.size * 2`~)`);"));
        row("conversions", "string F(float a, mut int n) { n += `~int(`a`~)`; return `~$\"{`a`~}\"`; }\n"
                           "float3 G(float2 a) { return `~float3(`a`~, 0)`; }\n"
                           "int H() { return Mood.Count`~()`; }");
        row("out", "void F(out int a) { a = 1; }\nint G() { mut var a = 0; F(`~out `a); return a; }");
        row("semicolon", inSystem("ball.size = 1`~;` // One.\n    ball.size = 2;`;~`"));
        row("brackets",
            inSystem(
                "ball.size = Math.Abs(1`~)`;\n    if (first > 1`~)` { }\n    Spawn(Ball { size = 1`~ }`);"));
        row("brace",
            "void F(mut int a)\n{\n    if (a > 0) {\n        a = 1; // One.\n`~    }\n`    a = 2;\n}\n");
        row("habits", "`public ~`int F(`ref~mut` int a)\n{\n    return a;\n}\n");
        row("habits in a body", inSystem("`let~var` a = 1;\n    if (a > 0 `and~&&` true) { }\n    if (a "
                                         "`=~==` 1) { }\n    Spawn(`new ~`Ball { });"));
    }

    void eachFixPutsItsMistakeRight()
    {
        QFETCH(const QString, marked);
        std::string before;
        std::string after;
        for (const QString& part : marked.split('`')) {
            before += part.section('~', 0, 0).toStdString();
            after += part.section('~', -1).toStdString();
        }
        const std::vector<Diagnostic> mistakes = mistakesIn(before);
        Diagnostic::Fix likeliest;
        for (const Diagnostic& mistake : mistakes) {
            QVERIFY2(!mistake.fixes.empty(), mistake.message.c_str());
            std::ranges::copy(mistake.fixes.front().replacements, std::back_inserter(likeliest.replacements));
            for (const Diagnostic::Fix& other : std::span(mistake.fixes).subspan(1))
                QVERIFY2(std::ranges::count(mistakesIn(applied(other, before)), mistake.message,
                                            &Diagnostic::message) == 0,
                         other.title.c_str());
        }
        const std::string fixed = applied(likeliest, before);
        QVERIFY2(fixed == after, fixed.c_str());
        for (const Diagnostic& left : mistakesIn(after))
            QFAIL(left.message.c_str());
    }

    void noFixIsOfferedThatCannotHelp()
    {
        const std::vector<Diagnostic> mistakes =
            mistakesIn("view V(Ball ball) { ball.size = 1; }\nsystem S(Time time) { time.dt = qqq; }\n"
                       "void F(List<float> all) { foreach (int each in all) { } }\n"
                       "Filter G() { return Mood.Calm; }");
        QCOMPARE(mistakes.size(), 5);
        for (const Diagnostic& mistake : mistakes)
            QVERIFY2(mistake.fixes.empty(), mistake.message.c_str());
    }
};

TIDEPOOL_TEST(QuickFixesTest)

} // namespace tidepool::assist

#include "quick_fixes_test.moc"
