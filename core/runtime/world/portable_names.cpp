#include "core/runtime/world/portable_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

std::string describeSite(const Program& program, const Program::SpawnSite& site)
{
    using Kind = Program::SpawnSite::Kind;
    std::string text = site.kind == Kind::Entity ? "Spawn" : site.kind == Kind::Scene ? "Load" : "Start";
    if (site.instance)
        text += " " + program.prefabs[site.instance->prefab].name;
    for (std::size_t index = 0; index < site.components.size(); ++index) {
        const Type& type = *program[site.components[index]].type;
        text += " " + type.name;
        if (!site.instance || !site.instance->namedFields[index])
            continue;
        for (const std::size_t field : *site.instance->namedFields[index])
            text += ":" + type.fields[field].name;
    }
    return text;
}

template <class Id, class Declarations>
std::optional<Id> findDeclared(const DeclarationName& wanted, const Declarations& all, const Program& program)
{
    for (std::uint32_t index = 0; index < all.size(); ++index) {
        if (all[index].type->name == wanted.name && isBuiltIn(program, *all[index].type) == wanted.isBuiltIn)
            return Id{index};
    }
    return std::nullopt;
}

} // namespace

const std::string& nameOfScene(const Program& program, SceneId scene)
{
    const auto* prefab = std::get_if<PrefabId>(&scene);
    return prefab ? program.prefabs[*prefab].name : program[std::get<ComponentId>(scene)].type->name;
}

std::optional<SceneId> findScene(const Program& program, std::string_view name)
{
    if (const auto scene = program.findComponent(name); scene && program[*scene].isScene)
        return *scene;
    return program.prefabs.find(name);
}

std::vector<std::string> namesOfSpawnSites(const Program& program)
{
    std::map<std::string, int> counts;
    std::vector<std::string> names;
    for (const Program::SpawnSite& site : program.spawnSites) {
        const std::string text = describeSite(program, site);
        names.push_back(fmt::format("{} #{}", text, counts[text]++));
    }
    return names;
}

std::string nameOfSite(const Program& program, SpawnOrigin origin)
{
    const Program::SpawnSite* site = siteOf(program, origin);
    return site ? namesOfSpawnSites(program)[site - program.spawnSites.data()] : std::string();
}

std::optional<SpawnOrigin> findSite(const Program& program, std::string_view name)
{
    const std::vector<std::string> names = namesOfSpawnSites(program);
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        return std::nullopt;
    return originOfSite(static_cast<std::uint32_t>(found - names.begin()));
}

DeclarationName DeclarationName::of(const Program& program, const Type& type)
{
    return {type.name, tidepool::isBuiltIn(program, type)};
}

std::optional<ComponentId> DeclarationName::componentIn(const Program& program) const
{
    return findDeclared<ComponentId>(*this, program.components, program);
}

std::optional<SingletonId> DeclarationName::singletonIn(const Program& program) const
{
    return findDeclared<SingletonId>(*this, program.singletons, program);
}

} // namespace tidepool
