#include "tests/bench/workloads/many_systems.h"

#include <fmt/core.h>

#include <set>

namespace tidepool {

std::string gameOfManySystems(int count, int width)
{
    // Stages take turns to write one of two rows of components, and read the other row.
    std::string code = "scene Main { }\n";
    std::string all;
    for (int component = 0; component < width * 2; ++component) {
        code += fmt::format("component C{} {{ float value; }}\n", component);
        all += fmt::format("{}C{}", component == 0 ? "" : ", ", component);
    }
    code += fmt::format("event(Spawned) Fill(with Main) {{ Spawn({}); }}\n", all);

    for (int system = 0; system < count; ++system) {
        const int row = system / width % 2;
        const int column = system % width;
        std::set<int> columns{(column + width - 1) % width, column, (column + 1) % width};
        if (column % 4 == 0)
            columns.insert((column + width / 2) % width);
        std::string parameters;
        std::string sum = "1";
        for (const int read : columns) {
            parameters += fmt::format(", C{} c{}", (1 - row) * width + read, read);
            sum += fmt::format(" + c{}.value", read);
        }
        code += fmt::format("system S{}(mut C{} own{}) {{ own.value = {}; }}\n", system, row * width + column,
                            parameters, sum);
    }
    return code;
}

std::string gameOfSmallSystems(int systems, int archetypes, int entitiesInEach)
{
    constexpr int chains = 4;
    std::string code = "scene Main { }\ncomponent Rate { float value = 1; }\n";
    std::string shared = "Rate";
    for (int chain = 0; chain < chains; ++chain) {
        code += fmt::format("component Level{} {{ float value; }}\n", chain);
        shared += fmt::format(", Level{}", chain);
    }
    for (int kind = 0; kind < archetypes; ++kind) {
        code += fmt::format("component Kind{0} {{ }}\n"
                            "event(Spawned) Fill{0}(with Main) "
                            "{{ for (var i = 0; i < {1}; i++) Spawn(Kind{0}, {2}); }}\n",
                            kind, entitiesInEach, shared);
    }
    for (int system = 0; system < systems; ++system) {
        code +=
            fmt::format("system S{0}(mut Level{1} level, Rate rate) {{ level.value += rate.value * {0}; }}\n",
                        system, system % chains);
    }
    return code;
}

} // namespace tidepool
