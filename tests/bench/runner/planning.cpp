#include "core/lang/analysis/planning.h"

#include "core/lang/analysis/advice.h"
#include "core/lang/compile.h"
#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"
#include "tests/bench/workloads/many_systems.h"

#include <QProcess>
#include <QTemporaryDir>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

namespace tidepool {
namespace {

template <class Work>
void printPlanningRow(const std::string& label, std::string_view note, Work work)
{
    Samples samples;
    while (samples.count() < 5)
        samples.take(work);
    fmt::print("  {:<36}{:>9.1f} ms   {}\n", label, samples.medianSeconds() * 1e3, note);
}

std::size_t countDirectWaits(const Plan& plan)
{
    std::size_t count = 0;
    for (const SystemId system : plan.ids())
        count += static_cast<std::size_t>(
            std::ranges::count_if(plan.waits(system), [](Wait wait) { return !wait.through; }));
    return count;
}

void timeReport(const std::string& label, const std::string& code)
{
    const QTemporaryDir folder;
    std::ofstream(folder.filePath("game.tide").toStdString()) << code;
    printPlanningRow(label, "target: under 5000 ms", [&] {
        QProcess program;
        program.start(TIDEPOOL_PROGRAM, {"schedule", folder.path()});
        program.waitForFinished(-1);
        if (program.exitCode() != 0 || !program.readAllStandardOutput().contains("3000 systems each tick"))
            throw std::runtime_error("tidepool failed: " + program.readAllStandardError().toStdString());
    });
}

} // namespace

void timePlanning()
{
    Sources sources;
    sources.add("game.tide", gameOfManySystems(300, 16));
    const std::shared_ptr<const Program> program = compile(std::move(sources)).program;
    if (!program)
        throw std::runtime_error("the game of many systems does not compile");
    Plan plan = planSystems(*program);
    printPlanningRow(fmt::format("300 systems, {} direct waits", countDirectWaits(plan)),
                     "target: under 100 ms", [&] { plan = planSystems(*program); });
    printPlanningRow("their advice", "", [&] { adviseOn(*program, plan); });

    timeReport("report of 3000 systems", gameOfManySystems(3000, 16));
    timeReport("the same, where every pair waits", gameOfManySystems(3000, 1));
}

} // namespace tidepool
