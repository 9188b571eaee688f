#include "editor/theme/theme.h"
#include "renderer/host/window_application.h"
#include "tests/bench/editor/large_scene.h"
#include "tests/bench/editor/large_schedule.h"
#include "tests/bench/editor/live_crowd.h"
#include "tests/bench/editor/saving.h"

#include <QSettings>
#include <fmt/core.h>

// A program of its own, since it needs a display, and each scene's memory is measured from nothing.
int main(int argc, char** argv)
try {
    using namespace tidepool;
    constexpr int fewestEntities = 100;
    const int entities = argc > 1 ? QByteArray(argv[1]).toInt() : 0;
    const bool drawsSchedules = argc > 1 && std::string_view(argv[1]) == "--schedule";
    const bool reloads = argc > 1 && std::string_view(argv[1]) == "--reload";
    if (!drawsSchedules && !reloads && entities < fewestEntities) {
        fmt::print(stderr,
                   "Usage: {} ENTITIES [--edit | --play | --churn], with at least {} entities; or "
                   "--schedule, or --reload\n",
                   argv[0], fewestEntities);
        return 2;
    }
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    const WindowApplication application;
    QApplication::setOrganizationName("tidepool-bench");
    applyTheme();

    if (drawsSchedules) {
        timeLargeSchedules();
        return 0;
    }
    if (reloads) {
        timeSavesToRunningCode();
        return 0;
    }
    const std::string_view mode = argc > 2 ? argv[2] : "";
    if (mode == "--play" || mode == "--churn") {
        timeLiveCrowd(entities, mode == "--churn");
        return 0;
    }
    LargeScene scene(entities);
    scene.timeOpening();
    scene.timeSearching();
    if (mode == "--edit")
        scene.timeEditing();
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
