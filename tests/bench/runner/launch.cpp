#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"

#include <QProcess>
#include <QTemporaryDir>
#include <fmt/core.h>

namespace tidepool {

void timeLaunch()
{
    const QTemporaryDir folder;
    const QString game = BENCH_GAMES "/first_frame.tide";
    for (const bool optimizes : {true, false}) {
        QStringList arguments{"run", game, "--frames", "1", "--capture", folder.filePath("frame.png")};
        if (!optimizes)
            arguments += "--no-optimize";
        Samples samples;
        while (samples.count() < 7) {
            samples.take([&] {
                if (QProcess::execute(TIDEPOOL_PROGRAM, arguments) != 0)
                    throw std::runtime_error("the game did not run");
            });
        }
        fmt::print("  {:<36}{:>9.0f} ms\n",
                   optimizes ? "first frame, optimised" : "first frame, as Play starts it",
                   samples.medianSeconds() * 1e3);
    }
}

} // namespace tidepool
