#include "core/runtime/history/playhead.h"
#include "core/runtime/natives/all_natives.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

const std::string ferry = R"(local scene Quay;
settings { startScene = Quay; }
scene Crossing { }
singleton Ferry { int miles; bool hasSunk; local int waves; }
local singleton Ticket { bool isUsed; bool isCursed; }
command Hail { string words; }

view Board(mut Ticket ticket) { if (!ticket.isUsed) Session.Start(Crossing { }); ticket.isUsed = true; }
view Wave(mut Ferry ferry) { ferry.waves += 1; }
system Sail(mut Ferry ferry, with Crossing) { ferry.miles += 1; if (ferry.hasSunk) this.Destroy(); }
command(Hail hail, PlayerID sender) Hear(mut Ferry ferry) { ferry.miles += 1; }
local event(Forgotten) Land(Ferry ferry, Ticket ticket) { Debug.Assert(!ticket.isCursed); }
)";

} // namespace

class PlayheadTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_program = compileOrDie(ferry);
        m_executable = std::make_shared<const Executable>(m_program, allNatives(), Optimize::No);
    }

    void init()
    {
        m_game = makeGame();
        m_game->start();
        frame();
        tick(10);
    }

    void takingOverDuringASeekIsMeantForItsGoal()
    {
        m_game->seek(2);
        m_game->playhead().seek(6);
        m_game->playhead().takeOver();
        m_game->work();
        QCOMPARE(m_game->tickCount(), 6);
        QCOMPARE(status().last, 6);

        m_game->playhead().seek(3);
        m_game->playhead().takeOver();
        m_game->work();
        QCOMPARE(status().last, 3);
    }

    void aSeekInOldCodeStopsWhereTheMatchEnded()
    {
        m_game->seek(2);
        QVERIFY(setFlag("Ferry", 1, true));
        tick(1);
        frame();
        QVERIFY(!m_game->hasMatch());
        reload();
        m_game->seek(10);
        QCOMPARE(m_game->tickCount(), 3);
    }

    void oldErasMakeRoomForRecentKeyframes()
    {
        constexpr std::size_t budget = (std::size_t{16} << 20) + 20'000;
        history().setBudget(budget);
        for (int era = 0; era < 6; ++era) {
            reload();
            tick(1);
        }
        const int first = m_game->tickCount() + 1;
        for (int count = 0; count < 40; ++count) {
            tick(1);
            history().keepKeyframe(*m_game->playhead().match());
        }
        QCOMPARE_LE(status().byteCount, budget);
        for (int tickCount = first; tickCount <= m_game->tickCount(); ++tickCount)
            QVERIFY(history().keyframes().has(tickCount));
    }

    void aBudgetOfNothingLeavesNoOldCodeToSeekIn()
    {
        history().setBudget(0);
        reload();
        QCOMPARE(status().first, 10);
    }

    void commandsCountTowardsTheBudget()
    {
        constexpr std::size_t length = 100'000;
        const auto recordingBytes = [&] { return status().byteCount - history().keyframes().byteCount(); };
        const std::size_t before = recordingBytes();
        const EventId hail = m_program->findEvent("Hail").value();
        Value words = Value::defaultOf(*(*m_program)[hail].type);
        words.setField(0, Value::of(builtin::type(TypeKind::Text), Text(std::string(length, 'o'))).view());
        m_game->playhead().tick({.commands = {{hail, false, {}, words}}});
        tick(1);
        QCOMPARE_GT(recordingBytes(), before + length);

        m_game->seek(10);
        m_game->playhead().takeOver();
        QCOMPARE(recordingBytes(), before);
    }

    void aFaultInLeavingAMatchKeepsItsHistory()
    {
        QVERIFY(setFlag("Ticket", 1, true) && setFlag("Ticket", 0, false));
        frame();
        QVERIFY(m_game->fault());
        QVERIFY(m_game->recover());
        m_game->seek(7);
        QCOMPARE(m_game->tickCount(), 7);
    }

private:
    std::unique_ptr<Game> makeGame() const
    {
        return std::make_unique<Game>(m_program,
                                      GameOptions{.executable = m_executable, .history = HistoryOptions()});
    }

    void reload()
    {
        std::unique_ptr<Game> next = makeGame();
        QVERIFY(next->continueFrom(*m_game));
        m_game = std::move(next);
    }

    void tick(int count)
    {
        for (int done = 0; done < count; ++done)
            m_game->tick();
    }

    bool setFlag(std::string_view singleton, std::size_t field, bool isSet)
    {
        return static_cast<bool>(
            m_game->apply(edit::SetSingletonField{m_program->findSingleton(singleton).value(),
                                                  {field},
                                                  Value::of(builtin::type(TypeKind::Bool), isSet)}));
    }

    void frame() { m_game->frame(0, {}, FrameMode::Paused); }
    History& history() { return *m_game->playhead().history(); }
    HistoryStatus status() { return m_game->playhead().status(); }

    std::shared_ptr<const Program> m_program;
    std::shared_ptr<const Executable> m_executable;
    std::unique_ptr<Game> m_game;
};

TIDEPOOL_TEST(PlayheadTest)

} // namespace tidepool

#include "playhead_test.moc"
