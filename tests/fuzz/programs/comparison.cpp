#include "tests/fuzz/programs/comparison.h"

#include "core/lang/compile.h"
#include "core/runtime/game.h"
#include "core/runtime/history/playhead.h"
#include "core/runtime/natives/all_natives.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace tidepool::generator {
namespace {

constexpr int ticksToRun = 6;

struct Finding : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// That it is there is enough to have changes applied one by one.
struct IdleObserver final : AuthorObserver {
    void enter(const Author&) override {}
};

struct Way {
    std::string name;
    std::shared_ptr<const Executable> code;
    Threading threading{1};
    bool isObserved = false;
    /// Takes over halfway, as in the editor. May be null.
    std::shared_ptr<const Executable> laterCode;
};

/// All that a run shows, a line for each thing.
struct Transcript {
    /// With the end of each tick, and the fault if there is one.
    std::string log;
    std::string hashes;
    /// Of the last tick, unless it faulted.
    std::string dump;
    bool hasFaulted = false;
};

std::shared_ptr<const Program> compileWith(const std::string& source, const std::vector<std::string>& symbols)
{
    Sources sources;
    sources.add("game.tide", source);
    const Compilation compilation = compile(std::move(sources), {.symbols = symbols});
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            throw Finding("it does not compile: " + render(diagnostic, *compilation.sources));
    }
    return compilation.program;
}

std::shared_ptr<const Executable> build(const std::shared_ptr<const Program>& program, Optimize optimize,
                                        std::optional<InstructionSet> cap = {})
{
    capInstructionSet(cap);
    return std::make_shared<const Executable>(program, allNatives(), optimize);
}

Transcript run(const std::shared_ptr<const Program>& program, const Way& way, bool dumps)
{
    Transcript transcript;
    IdleObserver observer;
    Game game(program, {.threading = way.threading,
                        .log = [&](const LogLine& line) { transcript.log += line.text + '\n'; },
                        .executable = way.code});
    game.limitTime(std::chrono::seconds(60));
    game.start();
    if (way.isObserved && game.hasMatch())
        game.playhead().match()->host().setObserver(&observer);
    for (int tick = 0; tick < ticksToRun && !game.fault(); ++tick) {
        if (way.laterCode && tick == ticksToRun / 2)
            game.setExecutable(way.laterCode);
        game.tick();
        // Threads may have run different parts of an abandoned tick.
        if (game.fault())
            break;
        if (const std::vector<std::string> damage = game.validate(); !damage.empty())
            throw Finding(
                fmt::format("{}: tick {} damages the storage: {}\n", way.name, tick, damage.front()));
        transcript.log += fmt::format("end of tick {}\n", tick);
        transcript.hashes += fmt::format("hash {:016x} after tick {}\n", game.hash(), tick);
    }
    if (const std::optional<GameFault>& fault = game.fault()) {
        const std::string report = render(fault->diagnostic(), *program->sources);
        if (fault->kind != GameFault::Kind::Raised)
            throw Finding(fmt::format("{}: {}", way.name, report));
        transcript.log += report;
        transcript.hasFaulted = true;
    } else if (dumps) {
        transcript.dump = game.dump();
    }
    return transcript;
}

void expectSame(const std::string& usual, const std::string& other, const std::string& way)
{
    if (usual == other)
        return;
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(usual, other).in1 - usual.begin());
    const std::size_t lineStart = at == 0 ? 0 : usual.rfind('\n', at - 1) + 1;
    const std::size_t from = std::max(lineStart, at - std::min<std::size_t>(at, 100));
    const auto excerpt = [&](const std::string& text) {
        return text.substr(from, std::min(text.find('\n', at), at + 60) - from);
    };
    throw Finding(
        fmt::format("two runs differ\n  unoptimised: {}\n  {}: {}\n", excerpt(usual), way, excerpt(other)));
}

void compareAll(const std::string& source, Verdict& verdict)
{
    const auto program = compileWith(source, {});
    const auto unoptimized = build(program, Optimize::No);
    const Transcript usual = run(program, {"unoptimised", unoptimized}, true);
    verdict.hasFaulted = usual.hasFaulted;

    // Its components have other types, so its hashes are others too.
    const auto plainProgram = compileWith(source, {"PLAIN"});
    const Transcript plain = run(plainProgram, {"plain", build(plainProgram, Optimize::No), {1}, true}, true);
    expectSame(usual.log, plain.log, "plain");
    expectSame(usual.dump, plain.dump, "plain");

    const auto optimized = build(program, Optimize::Yes);
    for (const code::Routine& routine : program->routines) {
        if (routine.kind == code::Routine::Kind::System && routine.isPerEntity) {
            ++verdict.systemCount;
            verdict.vectorizedCount += (*optimized)[routine].isVectorized ? 1 : 0;
        }
    }
    for (const Way& way : {Way{"optimised", optimized},
                           {"on two threads", optimized, Threading::eager(2)},
                           {"observed", optimized, {1}, true},
                           {"optimised halfway", unoptimized, Threading::eager(2), false, optimized},
                           {"with SSE2", build(program, Optimize::Yes, InstructionSet::Sse2)}}) {
        const Transcript other = run(program, way, false);
        expectSame(usual.log, other.log, way.name);
        expectSame(usual.hashes, other.hashes, way.name);
    }
}

} // namespace

Verdict compareRuns(const std::string& source)
{
    Verdict verdict;
    try {
        compareAll(source, verdict);
    } catch (const std::exception& failure) {
        verdict.finding = failure.what();
    }
    return verdict;
}

} // namespace tidepool::generator
