#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tidepool {

class Workspace;

/// Something that can be opened.
struct SceneListing {
    enum class Kind : std::uint8_t {
        Scene,     ///< A prefab that the game starts in or loads, or whose root is bare.
        CodeScene, ///< A `scene` declaration. It stands for the prefab of what is placed in it, too.
        Prefab,
    };

    /// Qualified.
    std::string name;
    Kind kind = Kind::Scene;
    bool isStart = false;
    bool isOfPackage = false;

    bool isScene() const { return kind != Kind::Prefab; }
};

/// By name.
std::vector<SceneListing> listScenes(Workspace& workspace);

} // namespace tidepool
