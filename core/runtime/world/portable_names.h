#pragma once

#include "core/runtime/world/running_world.h"

// Names for what a program knows by number. They mean the same in another compilation of the game.

namespace tidepool {

const std::string& nameOfScene(const Program& program, SceneId scene);
std::optional<SceneId> findScene(const Program& program, std::string_view name);

/// For each of Program::spawnSites: what it makes, and how many before it make the same.
std::vector<std::string> namesOfSpawnSites(const Program& program);
/// Empty for an origin that is no site.
std::string nameOfSite(const Program& program, SpawnOrigin origin);
std::optional<SpawnOrigin> findSite(const Program& program, std::string_view name);

/// A component or a singleton. A game may declare a namesake of a built-in one.
struct DeclarationName {
    std::string name;
    bool isBuiltIn = false;

    static DeclarationName of(const Program& program, const Type& type);
    std::optional<ComponentId> componentIn(const Program& program) const;
    std::optional<SingletonId> singletonIn(const Program& program) const;

    auto operator<=>(const DeclarationName&) const = default;
};

} // namespace tidepool
