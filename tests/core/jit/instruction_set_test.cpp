#include "core/runtime/natives/all_natives.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace tidepool {
namespace {

// Neighbours differ wildly, so that each vector mixes the cases of every function.
const std::string shoal = R"(
component Given { float x; float y; int n; }
component Rounded { float4 ways; float4 more; }
component Converted { int whole; long wide; float back; double precise; byte low; int bits; int quotient; }
component Angles { float3 forward; float4 inverse; }
component Powers { float3 up; float3 down; }
component Steered { float3 place; int mood; float noise; Random luck; }
component Crowded { float pull; int near; }
component Follower { Entity leader; float gap; int calls; }
[Sparse] component Asleep { }
singleton Tally { int positive; }

float Awkward(int i)
{
    switch (i % 13)
    {
        case 0: return Math.AsFloat(0x7FC00000);
        case 1: return Math.AsFloat(0x7F800000) * (i % 2 * 2 - 1);
        case 2: return Math.AsFloat((i % 2) << 31);
        case 3: return Math.AsFloat(i);
        case 4: return i / 13 - 10.5;
        case 5: return 2147483648.0 * (i % 3 - 1);
        case 6: return Math.AsFloat(Random.NextInt());
        case 7: return -Math.AsFloat(Random.NextInt());
        case 8: return Random.NextFloat(-1000, 1000);
        case 9: return Random.NextFloat(-0.0003, 0.0003);
        default: return Random.NextFloat(-2, 2);
    }
}

event(Spawned) Fill(with Main)
{
    mut Entity last = null;
    for (var i = 0; i < 333; i++)
    {
        var fish = Spawn(Given { x = Awkward(i), y = Awkward(i / 13 + i), n = i % 7 - 2 }, Rounded, Converted,
                         Angles, Powers, Steered, Crowded, Follower { leader = last });
        if (i % 5 != 0) last = fish;
        if (i % 3 == 0 || (i > 60 && i < 140)) fish.Add(Asleep);
    }
}

system Round(Given g, mut Rounded r)
{
    r.ways = float4(Math.Floor(g.x), Math.Ceil(g.x), Math.Trunc(g.x), Math.Round(g.x));
    r.more = float4(Math.Min(g.x, g.y), Math.Max(g.x, g.y), Math.Sqrt(g.x), g.x * g.y + g.x / g.y);
}
system Convert(Given g, mut Converted c)
{
    c.whole = int(g.x);
    c.wide = long(g.y);
    c.back = float(c.wide) + float(c.whole);
    c.precise = double(g.x) * g.y + c.wide;
    c.low = byte(c.whole);
    c.bits = Math.AsInt(g.x * g.y) >> g.n;
    c.quotient = c.whole / g.n + c.whole % g.n;
}
system Turn(Given g, mut Angles a)
{
    a.forward = float3(Math.Sin(g.x), Math.Cos(g.x), Math.Tan(g.x));
    a.inverse = float4(Math.Asin(g.x), Math.Acos(g.x), Math.Atan(g.x), Math.Atan2(g.x, g.y));
}
system Raise(Given g, mut Powers p)
{
    p.up = float3(Math.Exp(g.x), Math.Exp2(g.x), Math.Pow(g.x, g.y));
    p.down = float3(Math.Log(g.x), Math.Log2(g.x), Math.Log10(g.x));
}
system Steer(Given g, mut Steered s, without Asleep)
{
    switch (g.n)
    {
        case 0: s.place += Math.Normalize(float3(g.x, g.y, 1)); break;
        case 1: s.place += s.luck.NextFloat3(); break;
        default: s.mood += g.x < g.y ? 1 : 2; break;
    }
}
system Ripple(Given g, mut Steered s) { s.noise = Math.Perlin(float2(g.x, g.y)); }
system Flick(Given g, mut Steered s)
{
    if (g.y > 1.9) s.place = float3(Math.Sin(g.x), Math.Pow(g.x, g.y), Math.Atan2(g.y, g.x));
    else if (g.n == 4) s.place.x = Math.Exp(g.x);
}
system Drift(Given g, mut Steered s) { if (g.n > 0) s.noise += Random.NextFloat(); }
system Count(Given g, mut Tally tally) { if (g.x > 0) tally.positive++; }
system Follow(Given g, mut Follower f, World world)
{
    if (world.TryGet<Given>(f.leader, out var leader)) f.gap += leader.x - g.x;
    f.calls++;
    if (f.gap > 1) Spawn(Rounded { ways = float4(f.gap) });
}
system Crowd(Given g, mut Crowded c, query (Given given) others)
{
    foreach (var other in others)
    {
        var gap = other.given.x - g.x;
        if (Math.Abs(gap) < 3) { c.pull += gap * 0.1; c.near++; }
    }
}
)";

std::uint64_t hashOfShoal(const std::shared_ptr<const Program>& program,
                          std::shared_ptr<const Executable> executable)
{
    Game game(program, {.executable = std::move(executable)});
    game.start();
    for (int tick = 0; tick < 3; ++tick)
        game.tick();
    if (game.fault())
        qFatal("the shoal is broken");
    return game.hash();
}

} // namespace

class InstructionSetTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_program = compileOrDie(shoal);
        m_expected =
            hashOfShoal(m_program, std::make_shared<Executable>(m_program, allNatives(), Optimize::No));
    }

    void cleanup() { capInstructionSet(std::nullopt); }

    void everyLevelGivesTheSameBits_data() { addLevels(); }

    void everyLevelGivesTheSameBits()
    {
        QFETCH(InstructionSet, level);
        capInstructionSet(level);
        for (const Optimize optimize : {Optimize::No, Optimize::Yes}) {
            const auto executable = std::make_shared<Executable>(m_program, allNatives(), optimize);
            // Above what the processor has, this runs all that it does have.
            QCOMPARE(executable->instructionSet(), processorHas(level) ? std::optional(level) : std::nullopt);
            QCOMPARE(hashOfShoal(m_program, executable), m_expected);
        }
    }

    void codeIsAsWideAsItsLevelAndNoWider_data() { addLevels(); }

    void codeIsAsWideAsItsLevelAndNoWider()
    {
        QFETCH(InstructionSet, level);
        if (!processorHas(InstructionSet::Sse2))
            QSKIP("The levels are those of x86-64.");
        const QString code =
            QString::fromStdString(assemblyOf(*m_program, allNatives(), Optimize::Yes, level));
        const auto has = [&](const char* pattern) { return code.contains(QRegularExpression(pattern)); };
        for (const char* beyondSse2 :
             {"%ymm", R"(\tv[a-z]+ps\t)", R"(\tv?round[ps]s\t)", R"(\tv?pmulld\t)", "u10avx"})
            QVERIFY2(has(beyondSse2) == (level >= InstructionSet::Avx2), beyondSse2);
        for (const char* beyondAvx2 : {"%zmm", "%k[0-7]", R"(call\w*\tSleef_cinz_sinf16)"})
            QVERIFY2(has(beyondAvx2) == (level == InstructionSet::Avx512), beyondAvx2);
        QVERIFY(has(R"(call\w*\tSleef_cinz_sinf(4|8|16)_)"));
        QVERIFY(!has(R"(\tvfn?m(add|sub))"));
    }

    void mathsUnderAConditionIsSkippedOrHoisted()
    {
        if (!processorHas(InstructionSet::Sse2))
            QSKIP("The levels are those of x86-64.");
        const auto codeOf = [](const std::string& body) {
            const auto program =
                compileOrDie("component Fin { float x; } system Beat(mut Fin f, Time time) { " + body + " }");
            return QString::fromStdString(
                assemblyOf(*program, allNatives(), Optimize::Yes, InstructionSet::Avx2));
        };
        const QRegularExpression vectorCall(R"(call\w*\tSleef_cinz_expf8)");
        const QRegularExpression testOfAllLanes(R"(\t(vtestps|vptest|vmovmskps)\t)");

        const QString forAll = codeOf("f.x = Math.Exp(f.x);");
        QVERIFY(forAll.contains(vectorCall) && !forAll.contains(testOfAllLanes));
        const QString forSome = codeOf("if (f.x > 9) f.x = Math.Exp(f.x);");
        QVERIFY(forSome.contains(vectorCall) && forSome.contains(testOfAllLanes));
        const QString alikeForAll = codeOf("if (f.x > 9) f.x *= Math.Exp(time.dt);");
        QVERIFY(alikeForAll.contains("%ymm") && !alikeForAll.contains(vectorCall));
    }

    void theEnvironmentSetsTheCapUnlessTheProgramDoes()
    {
        const char* const variable = "TIDEPOOL_INSTRUCTION_SET";
        const auto restore =
            qScopeGuard([variable, before = qgetenv(variable)] { qputenv(variable, before); });
        qputenv(variable, "");
        QCOMPARE(instructionSetCap(), std::nullopt);
        qputenv(variable, "avx2");
        QCOMPARE(instructionSetCap(), InstructionSet::Avx2);

        qputenv(variable, "mmx");
        try {
            const Executable executable(m_program, allNatives(), Optimize::No);
            QFAIL("An unknown name was accepted.");
        } catch (const std::invalid_argument& error) {
            QCOMPARE(error.what(), "TIDEPOOL_INSTRUCTION_SET must be sse2, avx2 or avx512, not 'mmx'");
        }
        capInstructionSet(InstructionSet::Sse2);
        QCOMPARE(instructionSetCap(), InstructionSet::Sse2);
    }

private:
    static void addLevels()
    {
        QTest::addColumn<InstructionSet>("level");
        for (const InstructionSet level : allInstructionSets)
            QTest::newRow(std::string(nameOf(level)).c_str()) << level;
    }

    std::shared_ptr<const Program> m_program;
    std::uint64_t m_expected = 0;
};

TIDEPOOL_TEST(InstructionSetTest)

} // namespace tidepool

#include "instruction_set_test.moc"
