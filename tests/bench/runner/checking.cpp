#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"
#include "tests/bench/workloads/large_game.h"

#include <QProcess>
#include <QTemporaryDir>
#include <fmt/core.h>

#include <stdexcept>

namespace tidepool {
namespace {

double millisecondsToRun(const QStringList& arguments)
{
    Samples samples;
    while (samples.count() < 11) {
        QProcess program;
        samples.take([&] {
            program.start(TIDEPOOL_PROGRAM, arguments);
            program.waitForFinished(-1);
        });
        if (program.error() != QProcess::UnknownError || program.exitCode() != 0)
            throw std::runtime_error("tidepool failed: " + program.readAllStandardError().toStdString());
    }
    return samples.medianSeconds() * 1e3;
}

} // namespace

void timeChecking()
{
    const double start = millisecondsToRun({"--version"});
    fmt::print("  {:<36}{:>9.1f} ms\n", "process start", start);

    const auto timeBeyondStart = [&](int thousands) {
        const QTemporaryDir folder;
        const int lines = writeLargeGame(folder.path().toStdString(), thousands);
        const double time = millisecondsToRun({"check", folder.path()}) - start;
        fmt::print("  {:<36}{:>9.1f} ms", fmt::format("{} lines, beyond that", lines), time);
        return time;
    };
    const double small = timeBeyondStart(1);
    fmt::print("   target: under 50 ms\n");
    const double large = timeBeyondStart(10);
    fmt::print("   {:.1f} times as long; target: under 10\n", large / small);
}

} // namespace tidepool
