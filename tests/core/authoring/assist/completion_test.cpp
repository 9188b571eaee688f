#include "tests/core/authoring/assist/typed_game.h"
#include "tests/support/test.h"

namespace tidepool::assist {

class CompletionTest : public QObject {
    Q_OBJECT

private slots:
    void offersWhatFitsThePlace_data()
    {
        const auto row = beginOfferRows();
        row("statement", inSystem("{ var gone = 2; }\n    |\n    var later = 3;"),
            "first ball this Roll LIMIT Math Spawn if var -gone -later -Play -component");
        row("field", inSystem("ball.|"), "size area IsBigger -first -if -Snap");
        row("swizzle", inSystem("var a = float3(1).|"), "x z xy xz -w");
        row("unclosed call", inSystem("if (Math.Abs(ball.sp|"), "spot");
        row("after a broken line", inSystem("var cut = Roll(.Calm, 2\n    var b = |"), "cut -b");
        row("list", inSystem("List<int> all = []; all.|"), "count Add Sort -Has");
        row("entity", inSystem("this.|"), "Add Remove Send Destroy -Get");
        row("world", "system S(World world) { world.| }", "Get Edit -Add");
        row("type argument", "system S(World world) { world.Get<| }", "Ball");
        row("namespace", inSystem("Farm.|"), "Cart Harvest -Ball");
        row("enum", inSystem("var m = Mood.|;"), "Calm Wild Count");
        row("implicit member", inSystem("if (ball.mood == .|)"), "Calm Wild -Count");
        row("implicit argument", inSystem("Roll(.|"), "Calm Wild");
        row("case", inSystem("switch (ball.mood) { case .| }"), "Calm");
        row("past a broken label", inSystem("switch (first) { case 1, 2: break; default: | }"), "first case");
        row("arm", inSystem("var a = ball.mood switch { .| };"), "Calm");
        row("loop", inSystem("for (var i = 0; i < |"), "i first");
        row("initializer", inSystem("Spawn(Ball { size = 2, | });"), "spot mood -size -area -first");
        row("hole", inSystem("Debug.Log($\"{ball.|}\");"), "size");
        row("unclosed hole", inSystem("Debug.Log($\"is {fi|"), "first");
        row("row", "view V(query(Ball ball) all) { foreach (var row in all) row.| }", "ball entity");
        row("method", "struct S { int A() { return |; } int later; }", "later A -this");
        row("imported", "using Farm;\nvoid F() { | }", "Cart Harvest");
        row("using", "using |\ncomponent C { }", "Farm -Ball");
        row("top level", "|\ncomponent C { }", "system component float C -if -Roll");
        row("field type", "component C\n{\n    |\n    int a;\n}", "float2 List Mood -Roll -Math");
        row("parameter", "system S(|", "Ball Score Time World with mut query Farm -float -Mood");
        row("filter", "system S(without |) { }", "Ball ownership -Score -with");
        row("trigger", "event(|", "Bounced Spawned -Ball");
        row("command", "command Jump { }\ncommand(|", "Jump -Bounced");
        row("past what is no declaration", "var F() { }\nvoid G() { | }", "Roll");
        row("attribute", "[|\nsystem S() { }", "After Stage -Clamp -Hidden");
        row("order", "[After(|\nsystem S() { }\nsystem Other() { }", "Other -Ball");
        row("stage", "[Stage(Mood.|)] system S() { }", "Wild -Count");
        row("setting", "settings { | }", "tickRate title -stats");
        row("prefab", "prefab P\n{\n    |\n    Ball;\n}", "Ball Transform entity -Score -float");
        row("prefab field", "prefab P { Ball { | }; }", "size -area");
        row("prefab entity", "prefab P { Ball { friend = | }; entity Pal { } }", "Pal");
        row("prefab base", "prefab Q { } prefab P { entity E : | }", "Q -Ball");
        row("comment", inSystem("// ball.|"), "");
        row("text", inSystem("Debug.Log($\"ball.| {first}\");"), "");
        row("number", inSystem("var a = 1.|"), "");
        row("new local", inSystem("var a|"), "");
        row("new parameter", "system S(Ball b|) { }", "");
    }

    void offersWhatFitsThePlace()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, names);
        verifyOffered(TypedGame(code), names);
    }

    void aChoiceReplacesTheWordAndIsDescribed()
    {
        const TypedGame game(inSystem("ball.si|xe = 2;"));
        const Completions found = game.assistant.complete(game.file, game.offset);
        QCOMPARE(game.textOf(found.word), "sixe");
        const Symbol& first = found.choices.at(0);
        QCOMPARE(first.kind, SymbolKind::Field);
        QCOMPARE(first.signature, "float size = 1");
        QCOMPARE(first.documentation, "How far it reaches.");
    }
};

TIDEPOOL_TEST(CompletionTest)

} // namespace tidepool::assist

#include "completion_test.moc"
