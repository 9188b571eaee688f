#include "tests/bench/runner/benchmarks.h"

#include <QProcess>

#include <cstdio>
#include <stdexcept>

namespace tidepool {
namespace {

void runEditorBench(const QStringList& arguments)
{
    const QStringList display{"--auto-servernum", "--server-args=-screen 0 1920x1080x24", "env",
                              "QT_QPA_PLATFORM=xcb", EDITOR_BENCH_PROGRAM};
    std::fflush(stdout);
    if (QProcess::execute("xvfb-run", display + arguments) != 0)
        throw std::runtime_error("the editor did not run under xvfb-run");
}

} // namespace

void timeEditor(int entities, bool edits)
{
    QStringList arguments{QString::number(entities)};
    if (edits)
        arguments += "--edit";
    runEditorBench(arguments);
}

void timeLivePanels(int entities, bool churns)
{
    runEditorBench({QString::number(entities), churns ? "--churn" : "--play"});
}

void timeReloading()
{
    runEditorBench({"--reload"});
}

void timeScheduleGraph()
{
    runEditorBench({"--schedule"});
}

} // namespace tidepool
