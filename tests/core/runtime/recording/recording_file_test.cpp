#include "core/runtime/history/playhead.h"
#include "core/runtime/input/input_event.h"
#include "core/runtime/recording/digests.h"
#include "core/runtime/recording/recording_file.h"
#include "core/runtime/recording/replay.h"
#include "core/runtime/recording/stored_devices.h"
#include "core/runtime/recording/stored_run.h"
#include "core/runtime/recording/stored_values.h"
#include "core/runtime/windowless_run.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/core/runtime/recording/workshop.h"
#include "tests/support/test.h"

#include <fmt/format.h>

namespace tidepool {
namespace {

std::string workshopWith(std::initializer_list<std::pair<const char*, const char*>> changes)
{
    QString source = QString::fromUtf8(workshop);
    for (const auto& [old, fresh] : changes) {
        if (!source.contains(old))
            qFatal("the workshop has no '%s'", old);
        source.replace(old, fresh);
    }
    return source.toStdString();
}

/// Twelve ticks, with keys, a command, and an edit of every kind.
void workAShift(LoggedGame& game)
{
    const auto work = [&](Key key, bool isDown) {
        game->input({input::KeyChange{key, isDown}});
        for (int frame = 0; frame < 3; ++frame)
            game.frame();
    };
    work(Key::Space, true);
    work(Key::W, true);
    work(Key::O, true);

    const EntityRef plank = firstInSlot(1);
    const Value rack = game->inspect(firstInSlot(2))->components.back().value;
    const SingletonId bench = game.singleton("Bench");
    const Value marks(game->worlds().match->singleton(bench).field(3));
    for (const LiveEdit& edit : std::initializer_list<LiveEdit>{
             edit::SetField{plank, game.component("Plank"), {0}, floatValue(9)},
             edit::SetSingletonField{bench, {3}, marks},
             edit::AddComponent{plank, game.component("Rack"), rack},
             edit::RemoveComponent{firstInSlot(3), game.component("Plank")},
             edit::Spawn{.components = {{game.component("Rack"), rack}}},
             edit::SetParent{firstInSlot(4), plank.entity}, edit::Destroy{firstInSlot(2)}})
        QVERIFY(game->apply(edit));
    work(Key::Space, false);
}

struct Replayed {
    std::uint64_t hash;
    std::string dump;
    /// -1 for none.
    int firstDifference;
};

Replayed replayIn(const std::string& source, RunRecording recording)
{
    const auto program = compileOrDie(source);
    Replay replay(std::move(recording), *program);
    Game game(program, {.seed = 99, .optimize = Optimize::No, .history = HistoryOptions{.budget = 0}});
    runWindowless(game, RunTicks{1000}, std::chrono::minutes(5), &replay);
    return {game.hash(), game.dump(), replay.difference() ? replay.difference()->tick : -1};
}

QString refusalOf(std::string_view bytes)
{
    try {
        decodeRecording(bytes, "bug.tiderec");
        return {};
    } catch (const GameError& error) {
        return error.what();
    }
}

/// Of a list of types, and then a value of the last one.
QString refusalOfValue(const std::function<void(ByteWriter&)>& write)
{
    ByteWriter out;
    write(out);
    try {
        TypeTable table;
        ByteReader in(out.bytes(), 1 << 20);
        readValue(in, readTypes(in, table));
        return {};
    } catch (const RecordingRefusal& refusal) {
        return refusal.what();
    }
}

void addCounts(ByteWriter& out, std::initializer_list<std::uint64_t> counts)
{
    for (const std::uint64_t count : counts)
        out.addCount(count);
}

} // namespace

class RecordingFileTest : public QObject {
    Q_OBJECT

    std::string m_file;
    std::uint64_t m_hash = 0;
    std::string m_dump;

    RunRecording recording() const { return decodeRecording(m_file, {}); }

private slots:
    void initTestCase()
    {
        LoggedGame game(std::string(workshop),
                        {.seed = 5,
                         .optimize = Optimize::No,
                         .history = HistoryOptions{.budget = 0, .keepsDigests = true}});
        workAShift(game);
        m_file = encodeRecording(RunRecording::of(*game, {}));
        m_hash = game->hash();
        m_dump = game->dump();
    }

    void aReplayEndsAsTheRunDid()
    {
        const Replayed replayed = replayIn(std::string(workshop), recording());
        QCOMPARE(replayed.dump, m_dump);
        QCOMPARE(replayed.hash, m_hash);
        QCOMPARE(replayed.firstDifference, -1);
        QCOMPARE(encodeRecording(recording()), m_file);
    }

    /// If this fails, the recordings that people have kept no longer replay. Do not make the file anew.
    void aFileOfVersion1StillReplaysWithItsDigests()
    {
        RunRecording old =
            readRecording(TIDEPOOL_PROJECT_FOLDER "/tests/core/runtime/recording/version_1.tiderec");
        QCOMPARE(old.tickCount(), 12);
        QVERIFY(old.matches.front().ticks.back().digest);
        const Replayed replayed = replayIn(std::string(workshop), std::move(old));
        QCOMPARE(replayed.firstDifference, -1);
        QCOMPARE(replayed.dump, m_dump);
    }

    void unrelatedDeclarationsChangeNoDigest()
    {
        const std::string crowded = R"(component Nail { int bent; } singleton Radio { int station; }
command Tidy { } async void Nap() { await Wait.Frames(1); } view Doze() { Nap(); }
)" + workshopWith({{"component Varnished { }", ""}, {"enum Grain", "component Varnished { } enum Grain"}});
        const Replayed replayed = replayIn(crowded, recording());
        QCOMPARE(replayed.firstDifference, -1);
        QCOMPARE(replayed.hash, m_hash);
    }

    void changedTypesAreReadByName()
    {
        const Replayed replayed = replayIn(workshopWith({{"Oak, Ash, Elm", "Oak, Elm, Yew, Ash"},
                                                         {"Order { int count; Grain grain; }",
                                                          "Order { Grain grain; bool rush; int count; }"},
                                                         {"input Hands {", "input Hands { float grip;"}}),
                                           recording());
        QCOMPARE(replayed.dump, m_dump);
    }

    void changedCodeNamesTheFirstTickThatDiffers()
    {
        QCOMPARE(replayIn(workshopWith({{"+= 0.25", "+= 0.5"}}), recording()).firstDifference, 3);
    }

    void digestsCanBeTakenAfterwards()
    {
        RunRecording blank = recording();
        for (RecordedTick& tick : blank.matches.front().ticks)
            tick.digest = 0;
        std::atomic<int> done = 0;
        takeDigests(blank.matches.front(), compileOrDie(std::string(workshop)), {}, done);
        QCOMPARE(done.load(), 12);
        QCOMPARE(encodeRecording(blank), m_file);
    }

    void everyControlHasTheNameThatGamesUse()
    {
        ByteWriter names;
        writeControlNames(names);
        ByteReader in(names.bytes(), 1 << 20);
        std::string uses;
        for (std::uint32_t left = in.readCount(); left > 0; --left)
            uses += fmt::format("_ = devices.{};\n", in.readText());
        QVERIFY(compileOrDie("view Look(Devices devices) { " + uses + " }"));
    }

    void controlsAreMatchedByName()
    {
        ByteWriter out;
        out.addCount(2);
        out.addText("pedal.pressed");
        out.addText("keyboard.escape.pressed");
        out.addCount(2);
        for (const std::uint32_t control : {0, 1}) {
            out.addCount(control);
            out.add(std::uint32_t{1});
        }
        ByteReader in(out.bytes(), 1 << 20);
        Devices devices;
        QVERIFY(DevicesReader(in).readChanges(devices));
        QVERIFY(devices[Key::Escape].pressed && !devices[Key::A].pressed);
    }

    void aBadFileIsRefusedByNameAndCause()
    {
        QCOMPARE(refusalOf(""), "'bug.tiderec' is empty, so it is no recording");
        QCOMPARE(refusalOf("scene Main { }"), "'bug.tiderec' is not a Tidepool recording");
        QCOMPARE(refusalOf(m_file + '\n'), "'bug.tiderec' is damaged: its checksum does not match");
        std::string newer = m_file;
        newer[8] = 2;
        QVERIFY(refusalOf(newer).startsWith("'bug.tiderec' is from a newer version of Tidepool"));

        for (std::size_t size = 1; size < m_file.size(); ++size) {
            QVERIFY(refusalOf(m_file.substr(0, size)).startsWith("'bug.tiderec' is truncated"));
            std::string flipped = m_file;
            flipped[size] ^= 1;
            QVERIFY(refusalOf(flipped).startsWith("'bug.tiderec' is "));
        }
    }

    void damageThatTheChecksumMissesIsReadOrRefused()
    {
        ByteWriter contents;
        writeRun(contents, recording());
        ByteWriter names;
        writeControlNames(names);
        const std::size_t namesAt = contents.bytes().find(names.bytes());
        int refused = 0;
        for (std::size_t at = 0; at < contents.bytes().size();
             at += at == namesAt ? names.bytes().size() : 1) {
            std::string damaged = contents.bytes();
            damaged[at] = static_cast<char>(damaged[at] + (at % 2 == 0 ? 1 : -1));
            try {
                ByteReader in(damaged, 1 << 22);
                readRun(in);
            } catch (const RecordingRefusal&) {
                ++refused;
            }
        }
        QVERIFY(refused > 100);
    }

    void aFewBytesCannotAskForMuch()
    {
        // Kinds: 1 is a struct, 3 an array, 5 a list. Each name is empty.
        const QString vast =
            refusalOfValue([](ByteWriter& out) { addCounts(out, {2, 1, 0, 0, 5, 0, 0, 2, 900'000'000}); });
        QVERIFY2(vast.contains("far more"), qPrintable(vast));
        const QString wide =
            refusalOfValue([](ByteWriter& out) { addCounts(out, {2, 1, 0, 0, 3, 0, 0, 2'000'000'000}); });
        QVERIFY2(wide.contains("impossible size"), qPrintable(wide));
        const QString circular = refusalOfValue([](ByteWriter& out) { addCounts(out, {1, 3, 0, 0, 1}); });
        QVERIFY2(circular.contains("out of range"), qPrintable(circular));
        const QString deep = refusalOfValue([](ByteWriter& out) {
            addCounts(out, {1, 5, 0, 0});
            for (int depth = 0; depth < 100'000; ++depth)
                out.addCount(1);
        });
        QVERIFY2(deep.contains("too deeply"), qPrintable(deep));
    }
};

TIDEPOOL_TEST(RecordingFileTest)

} // namespace tidepool

#include "recording_file_test.moc"
