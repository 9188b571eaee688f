#include "tests/bench/runner/benchmarks.h"

#include <QProcess>

#include <cstdio>
#include <stdexcept>

namespace tidepool {

void timeEditor(int entities, bool edits)
{
    QStringList arguments{"--auto-servernum",
                          "--server-args=-screen 0 1920x1080x24",
                          "env",
                          "QT_QPA_PLATFORM=xcb",
                          EDITOR_BENCH_PROGRAM,
                          QString::number(entities)};
    if (edits)
        arguments += "--edit";
    std::fflush(stdout);
    if (QProcess::execute("xvfb-run", arguments) != 0)
        throw std::runtime_error("the editor did not run under xvfb-run");
}

} // namespace tidepool
