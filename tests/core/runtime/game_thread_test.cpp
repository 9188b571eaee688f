#include "core/ecs/values/printing.h"
#include "core/runtime/draw/draw_list.h"
#include "core/runtime/live/game_thread.h"
#include "core/runtime/sound/mixer.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

#include <semaphore>

namespace tidepool {
namespace {

const std::string countingGame = R"(component Buoy { float height; float mark; }
event(Spawned) Moor(with Main) { Spawn(Buoy); }
system Rise(mut Buoy buoy, Time time) { buoy.height += 1; Debug.Log($"{time.tick}"); }
view Show(Buoy buoy) { Draw.Circle(float2(0, buoy.height), 5, Color.red); }
)";

const std::string loopingSystem = "\nsystem Spin(Time time) { while (time.tick == 2) { } }";
const std::string loopingHandler = "\nevent(Spawned) Spin(with Buoy) { while (true) { } }";
const std::string loopingView = "\nview Spin() { while (true) { } }";

/// The window of a test: it takes reports as they come.
class Consumer {
public:
    explicit Consumer(GameThread::Options options = {.optimize = Optimize::No})
        : m_thread(wired(std::move(options)))
    {}

    GameThread* operator->() { return &m_thread; }

    std::optional<GameReport> next(std::chrono::milliseconds patience)
    {
        if (!m_ready.try_acquire_for(patience))
            return std::nullopt;
        std::optional<GameReport> report = m_thread.takeReport();
        for (const LogLine& line : report.value().log)
            log.push_back(line.text);
        return report;
    }

    template <class Condition>
    GameReport until(Condition holds)
    {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
        while (std::chrono::steady_clock::now() < deadline) {
            if (std::optional<GameReport> report = next(std::chrono::seconds(1)); report && holds(*report))
                return std::move(*report);
        }
        qFatal("the awaited report never came");
    }

    GameReport untilState(GameState state)
    {
        return until([state](const GameReport& report) { return report.status.state == state; });
    }

    /// Whether the reports dry up.
    bool fallsIdle()
    {
        for (int count = 0; count < 50; ++count) {
            if (!next(std::chrono::milliseconds(250)))
                return true;
        }
        return false;
    }

    std::vector<std::string> log;

private:
    GameThread::Options wired(GameThread::Options options)
    {
        options.onReport = [this] { m_ready.release(); };
        options.reportsState = true;
        return options;
    }

    std::counting_semaphore<> m_ready{0};
    GameThread m_thread;
};

bool hasRunSomeTicks(const GameReport& report)
{
    return report.status.tick >= 2;
}

} // namespace

class GameThreadTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { GameThread::awaitDestroyed(); }

    void aPreviewDrawsTheWorldBeforeTheFirstTickAndIdles()
    {
        Consumer consumer;
        consumer->resize({400, 300});
        consumer->preview({compileOrDie(countingGame)});
        const GameReport report = consumer.untilState(GameState::Previewing);
        QCOMPARE(report.entities->match.size(), 2U);
        QCOMPARE(report.picture->world.shapes.size(), 1U);
        QCOMPARE(report.picture->screenSize.x, 400.0F);
        QVERIFY(consumer.fallsIdle());
        QVERIFY(consumer.log.empty());
    }

    void aReplyKeepsTheProgramOfItsValuesThroughAReload()
    {
        Consumer consumer;
        std::shared_ptr<const Program> program = compileOrDie(countingGame);
        const std::weak_ptr<const Program> old = program;
        consumer->play({std::move(program)});
        consumer->ask([](Game& game) -> Reply { return [values = game.singletons()] {}; });
        consumer->reload(compileOrDie(countingGame), nullptr);
        consumer->examine([](const Game&) {}).get();

        Reply reply =
            consumer.until([](const GameReport& report) { return !report.replies.empty(); }).replies[0];
        consumer.until([](const GameReport& report) { return report.reload.serial == 1; });
        QVERIFY(!old.expired());
    }

    void soundPausesAndEndsWithTheGame()
    {
        const auto mixer = std::make_shared<Mixer>();
        const auto level = [&] {
            std::vector<float> frame(2);
            mixer->mix(frame);
            return frame.front();
        };
        const auto program = compileOrDie(R"(asset Clip half = "files/half.wav";
            local singleton Music { Sound track; }
            view Hum(mut Music music) { music.track = Sound { clip = half, playing = true, loop = true }; })",
                                          TIDEPOOL_PROJECT_FOLDER "/tests/cases/sound/game.tide");
        Consumer consumer(
            {.openMixer = [lent = std::weak_ptr(mixer)] { return lent.lock(); }, .optimize = Optimize::No});
        consumer->play({program});
        consumer.until(hasRunSomeTicks);
        QCOMPARE(level(), 0.5F);
        consumer->pause();
        consumer.untilState(GameState::Paused);
        QCOMPARE(level(), 0.0F);
        consumer->resume();
        consumer.untilState(GameState::Playing);
        QCOMPARE(level(), 0.5F);
        consumer->preview({program});
        consumer.untilState(GameState::Previewing);
        QCOMPARE(mixer.use_count(), 1);
    }

    void anExaminerSeesTheGameBetweenFrames()
    {
        Consumer consumer;
        int tick = -1;
        const auto readTick = [&](const Game& game) { tick = game.tickCount(); };
        consumer->examine(readTick).get();
        QCOMPARE(tick, -1);

        consumer->play({compileOrDie(countingGame)});
        consumer.until(hasRunSomeTicks);
        consumer->pause();
        consumer->examine(readTick).get();
        QCOMPARE(tick, consumer.untilState(GameState::Paused).status.tick);
        QVERIFY_THROWS_EXCEPTION(GameError,
                                 consumer->examine([](const Game&) { throw GameError("no"); }).get());
    }

    void aPausedGameIdlesAndStepsOneTick()
    {
        Consumer consumer;
        consumer->play({compileOrDie(countingGame)});
        consumer.until(hasRunSomeTicks);
        consumer->pause();
        const int tick = consumer.untilState(GameState::Paused).status.tick;
        QVERIFY(consumer.fallsIdle());
        consumer->step();
        consumer.until([&](const GameReport& report) { return report.status.tick > tick; });
        QVERIFY(consumer.fallsIdle());
        QCOMPARE(consumer.log.size(), static_cast<std::size_t>(tick) + 1);
        consumer->resume();
        consumer.until([&](const GameReport& report) { return report.status.tick > tick + 2; });
    }

    void noLineIsLostWhileReportsAreNotTaken()
    {
        Consumer consumer;
        consumer->play({compileOrDie(countingGame)});
        consumer.until(hasRunSomeTicks);
        QTest::qSleep(400);
        const int ticks = consumer.untilState(GameState::Playing).status.tick;
        QCOMPARE(consumer.log.size(), static_cast<std::size_t>(ticks));
        QCOMPARE(consumer.log.back(), std::to_string(ticks - 1));
    }

    void aFloodOfLinesKeepsTheNewest()
    {
        Consumer consumer;
        consumer->preview({compileOrDie(
            "event(Spawned) Shout(with Main) { for (var i = 0; i < 5000; i++) Debug.Log($\"{i}\"); }")});
        const GameReport report = consumer.untilState(GameState::Previewing);
        QVERIFY(report.droppedLogLines > 0);
        QCOMPARE(report.log.size() + report.droppedLogLines, 5000U);
        QCOMPARE(report.log.back().text, "4999");
    }

    void anEditShowsInTheInspectedEntity()
    {
        Consumer consumer;
        const auto program = compileOrDie(countingGame);
        const ComponentId buoy = program->findComponent("Buoy").value();
        consumer->preview({program});
        consumer->apply(compileOrDie(countingGame), edit::SetField{firstInSlot(1), buoy, {0}, floatValue(3)});
        consumer->apply(program, edit::SetField{firstInSlot(1), buoy, {1}, floatValue(7)});
        consumer->inspect(firstInSlot(1));
        const GameReport report =
            consumer.until([](const GameReport& each) { return each.inspected.has_value(); });
        QCOMPARE(printValue(report.inspected.value().components.at(0).value.view()),
                 "Buoy { height = 0, mark = 7 }");
    }

    void optimizedCodeTakesOver()
    {
        Consumer consumer({.optimize = Optimize::Yes});
        const auto program = compileOrDie(countingGame);
        consumer->preview({program});
        QVERIFY(!consumer.untilState(GameState::Previewing).status.isOptimized);
        consumer->play({program});
        const int tick =
            consumer.until([](const GameReport& each) { return each.status.isOptimized; }).status.tick;
        consumer.until([&](const GameReport& report) { return report.status.tick > tick; });
    }

    void anEndlessLoopIsAFaultAtItsLine_data()
    {
        QTest::addColumn<QByteArray>("loop");
        QTest::newRow("system") << QByteArray::fromStdString(loopingSystem);
        QTest::newRow("handler") << QByteArray::fromStdString(loopingHandler);
        QTest::newRow("view") << QByteArray::fromStdString(loopingView);
    }

    void anEndlessLoopIsAFaultAtItsLine()
    {
        QFETCH(QByteArray, loop);
        Consumer consumer({.optimize = Optimize::No, .timeLimit = std::chrono::milliseconds(300)});
        consumer->play({compileOrDie(countingGame + loop.toStdString())});
        const GameReport report = consumer.untilState(GameState::Faulted);
        QCOMPARE(report.fault.value().kind, GameFault::Kind::Stopped);
        QCOMPARE(report.program->sources->locate(report.fault.value().range).line, 6);

        consumer->inspect(firstInSlot(1));
        consumer.until([](const GameReport& each) { return each.inspected.has_value(); });
    }

    void anEndlessLoopHoldsUpNeitherTheNextGameNorTheEnd_data() { anEndlessLoopIsAFaultAtItsLine_data(); }

    void anEndlessLoopHoldsUpNeitherTheNextGameNorTheEnd()
    {
        QFETCH(QByteArray, loop);
        const auto endless = compileOrDie(countingGame + loop.toStdString());
        Consumer consumer({.optimize = Optimize::No, .timeLimit = std::chrono::hours(1)});
        consumer->play({endless});
        QVERIFY(consumer.fallsIdle());
        const std::uint64_t run = consumer->play({compileOrDie(countingGame)});
        QVERIFY(!consumer.until([&](const GameReport& report) { return report.run == run; }).fault);

        consumer->play({endless});
        QTest::qSleep(300);
    }

    void aGameThatCannotStartSaysWhy()
    {
        Consumer consumer;
        consumer->play({compileOrDie(countingGame), "Cave"});
        QCOMPARE(consumer.untilState(GameState::Empty).error,
                 "the game has no scene 'Cave': its scenes are Main");
    }
};

TIDEPOOL_TEST(GameThreadTest)

} // namespace tidepool

#include "game_thread_test.moc"
