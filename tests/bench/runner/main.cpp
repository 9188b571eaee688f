#include "renderer/host/qt_messages.h"
#include "tests/bench/runner/benchmarks.h"

#include <QGuiApplication>
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

int main(int argc, char** argv)
{
    using namespace tidepool;
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    // The examples need fonts, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    muteRuntimeFolderWarning();
    const QGuiApplication application(argc, argv);
    const std::vector<std::string> words(argv + 1, argv + argc);

    std::vector<std::pair<std::string, std::function<void()>>> benchmarks;
    benchmarks.emplace_back("library loop over 1,000,000 entities", timeLibraryLoop);
    benchmarks.emplace_back("library cascades", timeLibraryCascades);
    benchmarks.emplace_back("library with 100,000 sparse targets", timeLibrarySparseTargets);
    benchmarks.emplace_back("hierarchy of 100,000 nodes", timeHierarchy);
    benchmarks.emplace_back("drawing of 100,000 entities", timeDrawing);
    benchmarks.emplace_back("launch", timeLaunch);
    benchmarks.emplace_back("planning", timePlanning);
    benchmarks.emplace_back("graph of 300 systems", timeScheduleGraph);
    benchmarks.emplace_back("reload of 1,000 lines", timeReloading);
    benchmarks.emplace_back("profiling", timeProfiling);
    benchmarks.emplace_back("history", timeHistory);
    benchmarks.emplace_back("check", timeChecking);
    benchmarks.emplace_back("editor with 10,000 entities", [] { timeEditor(10'000, true); });
    benchmarks.emplace_back("editor with 100,000 entities", [] { timeEditor(100'000, false); });
    benchmarks.emplace_back("panels on 100,000 live entities", [] { timeLivePanels(100'000, false); });
    benchmarks.emplace_back("panels on 100,000 that come and go", [] { timeLivePanels(100'000, true); });
    for (const std::string example : {"shoal", "fathom", "sandcastle"})
        benchmarks.emplace_back("memory of " + example, [example] { watchMemory(example, 1); });
    benchmarks.emplace_back("memory of armada", [] { watchMemory("armada", 6); });

    std::erase_if(benchmarks, [&](const auto& benchmark) {
        const auto isInName = [&](const std::string& word) {
            return benchmark.first.find(word) != std::string::npos;
        };
        return !words.empty() && std::ranges::none_of(words, isInName);
    });
    if (benchmarks.empty()) {
        fmt::print(stderr, "No benchmark has such a name.\n");
        return 2;
    }
    try {
        for (const auto& [name, run] : benchmarks) {
            fmt::print("{}\n", name);
            run();
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
