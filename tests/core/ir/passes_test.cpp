#include "core/ir/pipeline.h"
#include "core/ir/print.h"
#include "tests/support/compiled_program.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <algorithm>

namespace tidepool {
namespace {

/// A game, lowered, for a test to run passes on.
struct LoweredGame {
    explicit LoweredGame(const std::string& source)
        : program(compileOrDie(source)), module(ir::lower(*program))
    {}

    const ir::Function& function(std::string_view name) const
    {
        return *std::ranges::find(module.functions, name, &ir::Function::name);
    }

    /// The passes that come before those on batches of rows.
    void makeScalar()
    {
        ir::guardAgainstFaults(module);
        ir::bindColumns(module, *program, ir::OptionalPasses::Run);
        ir::countReferences(module);
        ir::splitAggregates(module);
    }

    /// On one line, with temporaries and labels unnumbered.
    QString text(std::string_view name) const
    {
        static const QRegularExpression numbers(R"((%|\bL)\d+)");
        return QString::fromStdString(ir::print(module, function(name))).replace(numbers, "\\1").simplified();
    }

    std::shared_ptr<const Program> program;
    ir::Module module;
};

} // namespace

#define COMPARE_COUNT(text, part, wanted) QVERIFY2((text).count(part) == (wanted), qPrintable(text))

class PassesTest : public QObject {
    Q_OBJECT

private slots:
    void anOperandIsCopiedOnlyWhenALaterOneWrites()
    {
        const LoweredGame game(R"(
            int Bump(mut int n) { n += 1; return n; }
            system Calm() { var a = Random.seed; Debug.Log($"{a - a}"); }
            system Busy() { mut var a = Random.seed; Debug.Log($"{a - Bump(a)}"); })");
        COMPARE_COUNT(game.text("Calm"), "subtract int a, a", 1);
        COMPARE_COUNT(game.text("Busy"), "% = a % = call Bump(&a) % = subtract int %, %", 1);
    }

    void aBlockIsInlinedWhereTheCalleeRunsIt()
    {
        LoweredGame game(R"(
            void Twice(Action body) { body(); body(); }
            singleton Tally { int n; }
            system Count(mut Tally tally) { Twice() { tally.n += 7; } })");
        COMPARE_COUNT(game.text("Count"), "call Twice", 1);
        ir::inlineBlocks(game.module);
        COMPARE_COUNT(game.text("Count"), "call Twice", 0);
        COMPARE_COUNT(game.text("Count"), "add int *tally, 7", 2);
    }

    void onlyLoopsThatMayRunLongPoll_data()
    {
        QTest::addColumn<QString>("loop");
        QTest::addColumn<int>("polls");
        QTest::newRow("while") << "while (t.n < 5) t.n += 1;" << 1;
        QTest::newRow("short") << "for (var i = 0; i < 8; i++) t.n += i;" << 0;
        QTest::newRow("long") << "for (var i = 0; i < 1000000; i++) t.n += i;" << 1;
        QTest::newRow("unknown bound") << "for (var i = 0; i < t.n; i++) t.n += i;" << 1;
        QTest::newRow("counter changed") << "for (mut var i = 0; i < 8; i++) { i = 0; t.n += 1; }" << 1;
        QTest::newRow("counter wraps") << "for (var i = 2147483646; i <= 2147483647; i++) t.n += 1;" << 1;
        QTest::newRow("short ones nested")
            << "for (var i = 0; i < 200; i++) for (var j = 0; j < 200; j++) t.n += i * j;" << 1;
    }

    void onlyLoopsThatMayRunLongPoll()
    {
        QFETCH(QString, loop);
        QFETCH(int, polls);
        LoweredGame game("singleton T { int n; } system Spin(mut T t) { " + loop.toStdString() + " }");
        ir::guardAgainstFaults(game.module);
        COMPARE_COUNT(game.text("Spin"), "isStopped", polls);
    }

    void onlyRecursionChecksTheStack()
    {
        LoweredGame game(R"(
            int Half(int n) { return n / 2; }
            int Depth(int n) { return n == 0 ? 0 : 1 + Depth(Half(n)); }
            singleton T { int n; }
            system Measure(mut T t) { t.n = Depth(t.n); })");
        ir::guardAgainstFaults(game.module);
        COMPARE_COUNT(game.text("Half"), "isStackLow", 0);
        COMPARE_COUNT(game.text("Depth"), "isStackLow", 1);
        COMPARE_COUNT(game.text("Measure"), "native blame", 1);
    }

    void aRowLoopBindsOnlyTheFieldsItUses()
    {
        LoweredGame game(R"(
            component Kite { float3 place; float3 speed; }
            system Blow(mut Kite kite) { if (kite.speed.z > 0) kite.place.y = 1; })");
        ir::bindColumns(game.module, *game.program, ir::OptionalPasses::Skip);

        QStringList bound;
        for (const Binding& binding : game.function("Blow").bindings)
            bound += QString("%1 %2").arg(binding.isWritten ? "writes" : "reads").arg(binding.leaf);
        QCOMPARE(bound, QStringList({"writes 1", "reads 5"}));
        COMPARE_COUNT(game.text("Blow"), "on exit *% = kite+4", 1);
    }

    void aSparseFilterAsksForAMask()
    {
        LoweredGame game(R"(
            component Kite { int age; }
            [Sparse] component Torn { }
            system Age(mut Kite kite, without Torn) { kite.age += 1; })");
        ir::bindColumns(game.module, *game.program, ir::OptionalPasses::Skip);
        COMPARE_COUNT(game.text("Age"), "masked rows", 1);
        COMPARE_COUNT(game.text("Age"), "if matches", 1);
    }

    void onlyACheapAndPureBodyRunsForExcludedRows_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<bool>("runsForAll");
        QTest::newRow("arithmetic") << "kite.age += 1;" << true;
        QTest::newRow("a log") << "kite.age += 1; Debug.Log(\"old\");" << false;
        QTest::newRow("a loop") << "for (var i = 0; i < 3; i++) kite.age += 1;" << false;
        QTest::newRow("an array") << "kite.age += 1; kite.knots[1] = 2;" << false;
    }

    void onlyACheapAndPureBodyRunsForExcludedRows()
    {
        QFETCH(QString, body);
        QFETCH(bool, runsForAll);
        LoweredGame game("component Kite { int age; int[4] knots; } [Sparse] component Torn { }"
                         "system Age(mut Kite kite, without Torn) {" +
                         body.toStdString() + "}");
        ir::bindColumns(game.module, *game.program, ir::OptionalPasses::Run);
        const QString text = game.text("Age");
        QVERIFY2((text.indexOf("add") < text.indexOf("if matches")) == runsForAll, qPrintable(text));
    }

    void ownChangesBecomeFlags_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("flags");
        QTest::newRow("destroy") << "if (kite.age > 9) this.Destroy();" << 1;
        QTest::newRow("a tag") << "if (kite.age > 9) this.Add(Torn); else this.Remove(Torn);" << 2;
        QTest::newRow("a constant") << "this.Add(Wet { drops = 3 });" << 1;
        QTest::newRow("a copy of this") << "var me = this; if (Twice(kite.age) > 9) me.Destroy();" << 1;
        QTest::newRow("a value of the row") << "this.Add(Wet { drops = kite.age });" << 0;
        QTest::newRow("another entity") << "this.Add(Torn); kite.owner.Destroy();" << 0;
        QTest::newRow("maybe another")
            << "mut var one = this; if (kite.age > 9) one = kite.owner; one.Destroy();" << 0;
        QTest::newRow("in a loop") << "for (var i = 0; i < 2; i++) this.Add(Torn);" << 0;
        QTest::newRow("a spawn in a function") << "this.Destroy(); Launch();" << 0;
        QTest::newRow("too many") << QString("this.Add(Torn);").repeated(9) << 0;
    }

    void ownChangesBecomeFlags()
    {
        QFETCH(QString, body);
        QFETCH(int, flags);
        LoweredGame game(R"(
            component Kite { int age; Entity owner; }
            component Torn { }
            component Wet { int drops; }
            int Twice(int n) { return 2 * n; }
            void Launch() { Spawn(Kite); }
            system Age(Kite kite) { )" +
                         body.toStdString() + " }");
        ir::flagOwnChanges(game.module);
        COMPARE_COUNT(game.text("Age"), "flags = or", flags);
        COMPARE_COUNT(game.text("Age"), "native recordFlagged", flags > 0 ? 1 : 0);
    }

    void lookupsAreBatchedWhileNothingBearsOnThem_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<int>("singleLookups");
        const QString get = "kite.lift = world.Get<Wind>(kite.owner).force;";
        // The loop for the last few rows keeps its own, so a batched lookup stands once and any other twice.
        QTest::newRow("a field") << ") { " + get << 1;
        QTest::newRow("two in a chain") << ") { kite.owner = world.Get<Wind>(kite.owner).next; " + get << 2;
        QTest::newRow("one in a loop, after one") << ") { " + get + "while (kite.lift > 1) " + get << 3;
        QTest::newRow("a world matrix") << ") { kite.lift = world.LocalToWorld(this).c3.y; " + get << 1;
        QTest::newRow("after a log") << ") { Debug.Log(\"up\"); " + get << 0;
        QTest::newRow("what it sets") << ") { " + get + "world.Set<Wind>(this, Wind { });" << 0;
        QTest::newRow("its own kind") << ") { kite.lift += world.Get<Kite>(kite.owner).lift;" << 0;
        QTest::newRow("by a singleton that it writes")
            << ", mut Sky sky) { kite.owner = sky.last; " + get + "sky.last = this;" << 0;
    }

    /// 0 stands for no batches at all.
    void lookupsAreBatchedWhileNothingBearsOnThem()
    {
        QFETCH(QString, system);
        QFETCH(int, singleLookups);
        LoweredGame game(R"(
            component Kite { float lift; Entity owner; }
            component Wind { float force; Entity next; }
            singleton Sky { Entity last; }
            system Fly(mut Kite kite, mut World world)" +
                         system.toStdString() + " }");
        game.makeScalar();
        ir::batchLookups(game.module, *game.program);
        const QString text = game.text("Fly");
        COMPARE_COUNT(text, text.contains("batchBegin") ? "get component" : "batchBegin", singleLookups);
    }

    void rareRowsAreSetAside_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<bool>("areSetAside");
        QTest::newRow("a spawn") << "if (kite.age > 9) Spawn(Kite);" << true;
        QTest::newRow("after a return") << "if (kite.age > 9) return; sky.torn++; Launch();" << true;
        QTest::newRow("inside a function") << "Debug.Assert(kite.age > 0);" << true;
        QTest::newRow("by chance") << "if (Random.NextBool()) Launch();" << true;
        QTest::newRow("nothing in the way") << "if (kite.age > 9) sky.torn++;" << false;
        QTest::newRow("every row") << "if (kite.age > 9) kite.age = 0; Launch();" << false;
        QTest::newRow("both sides") << "if (kite.age > 9) Launch(); else this.Snap();" << false;
        QTest::newRow("by a singleton that it writes")
            << "if (sky.torn < 9) { sky.torn++; Launch(); }" << false;
        QTest::newRow("other rows' fields")
            << "if (kite.age > 9) kite.age = world.Get<Kite>(kite.owner).age;" << false;
    }

    void rareRowsAreSetAside()
    {
        QFETCH(QString, body);
        QFETCH(bool, areSetAside);
        for (const std::string filter : {"", ", without Torn"}) {
            LoweredGame game(R"(
                component Kite { int age; Entity owner; }
                [Sparse] component Torn { }
                singleton Sky { int torn; }
                void Launch() { Spawn(Kite); }
                system Age(mut Kite kite, mut Sky sky, World world)" +
                             filter + ") { kite.age++; " + body.toStdString() + " }");
            game.makeScalar();
            ir::deferRareRows(game.module);
            COMPARE_COUNT(game.text("Age"), "native listMarked", areSetAside ? 1 : 0);
        }
    }

    void costlyBranchesAreSetAside_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<bool>("areSetAside");
        QTest::newRow("a random number") << "if (kite.age > 9) kite.age = Random.NextInt();" << true;
        QTest::newRow("noise") << "if (kite.age > 9) kite.lift = Gust(kite.lift);" << true;
        QTest::newRow("after a return") << "if (kite.age < 9) return; kite.lift = Gust(kite.lift);" << true;
        QTest::newRow("after a second return")
            << "if (kite.age < 0) return; if (kite.age < 9) return; kite.lift = Gust(kite.lift);" << true;
        QTest::newRow("after a continue")
            << "for (var i = 0; i < 2; i++) { if (kite.age < i) continue; kite.lift = Gust(kite.lift); }"
            << true;
        QTest::newRow("by chance") << "if (Random.NextBool()) kite.lift = Gust(Gust(kite.lift));" << true;
        QTest::newRow("inside a function") << "Flutter(kite);" << true;
        QTest::newRow("a loop") << "if (kite.age > 9) for (var i = 0; i < 20; i++) kite.lift /= i;" << true;
        QTest::newRow("beside a spawn") << "Flutter(kite); if (kite.lift > 1) Spawn(Kite);" << true;
        QTest::newRow("a cheap branch") << "if (kite.age > 9) kite.lift = Math.Sqrt(kite.lift);" << false;
        QTest::newRow("what vectors skip by themselves")
            << "if (kite.age > 9) kite.lift = Math.Pow(Math.Sin(kite.lift), 3);" << false;
        QTest::newRow("for every row") << "kite.lift = Gust(kite.lift);" << false;
        QTest::newRow("no costlier than the rest") << "kite.lift = Gust(kite.lift); Flutter(kite);" << false;
    }

    void costlyBranchesAreSetAside()
    {
        QFETCH(QString, body);
        QFETCH(bool, areSetAside);
        for (const std::string filter : {"", ", without Torn"}) {
            LoweredGame game(R"(
                component Kite { int age; float lift; }
                [Sparse] component Torn { }
                float Gust(float lift) { return Math.Perlin(float2(lift, 1)); }
                void Flutter(mut Kite kite) { if (kite.age > 9) kite.lift = Gust(kite.lift); }
                system Age(mut Kite kite)" +
                             filter + ") { kite.age++; " + body.toStdString() + " }");
            game.makeScalar();
            ir::deferRareRows(game.module);
            COMPARE_COUNT(game.text("Age"), "native countMarked", areSetAside ? 1 : 0);
        }
    }

    void readingOnlyBorrows()
    {
        LoweredGame game(R"(
            singleton Shelf { List<List<int>> rows; int total; }
            int Width(List<int> row) { return row.count; }
            system Look(mut Shelf shelf) { shelf.total = shelf.rows[1][2] + Width(shelf.rows[0]); }
            system Keep(mut Shelf shelf) { var row = shelf.rows[0]; shelf.total = row.count; })");
        ir::countReferences(game.module);
        COMPARE_COUNT(game.text("Look"), "retain", 0);
        COMPARE_COUNT(game.text("Keep"), "native retain(row)", 1);
        COMPARE_COUNT(game.text("Keep"), "on exit native release(row)", 1);
    }

    void vectorsSplitIntoScalars()
    {
        LoweredGame game(
            "component Kite { float3 place; } system Grow(mut Kite kite) { kite.place *= 2.5; }");
        COMPARE_COUNT(game.text("Grow"), "multiply float3", 1);
        ir::splitAggregates(game.module);
        COMPARE_COUNT(game.text("Grow"), "multiply float3", 0);
        COMPARE_COUNT(game.text("Grow"), "multiply float ", 3);
    }

    void anExitStandsOnceForEveryWayOut()
    {
        LoweredGame game(R"(
            singleton Diary { string page; }
            system Read(mut Diary diary) {
                while (true) {
                    var page = diary.page;
                    if (page.length == 0) return;
                    if (page.length == 1) break;
                    diary.page = "";
                }
            })");
        ir::countReferences(game.module);
        ir::expandExits(game.module);
        COMPARE_COUNT(game.text("Read"), "on exit", 0);
        COMPARE_COUNT(game.text("Read"), "native release(page)", 1);
        COMPARE_COUNT(game.text("Read"), "equal int leaving", 2);
    }
};

TIDEPOOL_TEST(PassesTest)

} // namespace tidepool

#include "passes_test.moc"
