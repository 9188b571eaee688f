#include "tests/bench/workloads/large_game.h"

#include "core/runtime/game_files.h"

#include <fmt/core.h>

#include <fstream>

namespace tidepool {
namespace {

/// Returns the number of lines written. A game may have its settings only once, so they are left out.
int copyIntoNamespace(const std::filesystem::path& from, const std::filesystem::path& to,
                      const std::string& name)
{
    std::filesystem::create_directories(to.parent_path());
    std::ifstream original(from);
    std::ofstream copy(to);
    copy << "namespace " << name << ";\n";
    int lines = 1;
    for (std::string line; std::getline(original, line);) {
        if (line.starts_with("settings"))
            continue;
        copy << line << '\n';
        ++lines;
    }
    return lines;
}

} // namespace

int writeLargeGame(const std::filesystem::path& folder, int thousands)
{
    const std::filesystem::path example = BENCH_EXAMPLES "/sandcastle";
    std::ofstream(folder / "main.tide") << "scene Main;\n";
    int lines = 1;

    // A thousand lines are the whole example, and then its rules once more without the views.
    for (int copy = 0; copy < thousands * 2; ++copy) {
        const std::string name = fmt::format("Copy{}", copy);
        const bool hasViews = copy % 2 == 0;
        for (const std::filesystem::path& file : findGameFiles(example)) {
            if (hasViews || file.parent_path().filename() != "views")
                lines += copyIntoNamespace(file, folder / name / file.lexically_relative(example), name);
        }
        if (hasViews)
            std::filesystem::copy(example / "sprites", folder / name / "sprites");
    }
    return lines;
}

} // namespace tidepool
