#include "editor/palette/scene_list.h"

#include "core/authoring/scenes/scene_files.h"
#include "editor/project/workspace.h"

#include <algorithm>

namespace tidepool {

std::vector<SceneListing> listScenes(Workspace& workspace)
{
    const authoring::SceneReader& reader = workspace.reader();
    const std::string start = workspace.scene().startScene();

    std::set<std::string> loaded{start};
    std::set<std::string> spawned;
    if (const std::shared_ptr<const Program>& program = workspace.project().lastGoodProgram()) {
        for (const Program::SpawnSite& site : program->spawnSites) {
            if (site.instance)
                (site.kind == Program::SpawnSite::Kind::Entity ? spawned : loaded)
                    .insert(program->prefabs[site.instance->prefab].name);
        }
    }

    std::vector<SceneListing> all;
    std::set<std::string> layouts;
    for (const Program::Component& component : reader.program().components) {
        if (!component.isScene)
            continue;
        const Type& type = *component.type;
        const bool isOfPackage =
            (*reader.program().sources)[type.declaredAt.file].origin() != SourceOrigin::Game;
        all.push_back({type.name, SceneListing::Kind::CodeScene, type.name == start, isOfPackage});
        layouts.insert(authoring::findLayoutOf(reader.draft(), type.name));
    }
    for (const std::vector<authoring::PrefabSource>& prefabs :
         {reader.draft().prefabs(), reader.draft().packagePrefabs()}) {
        for (const auto& [document, prefab] : prefabs) {
            const bool isBare =
                prefab->root.entries.empty() && !document->isOfPackage && !spawned.contains(prefab->name);
            const auto kind = isBare || loaded.contains(prefab->name) ? SceneListing::Kind::Scene
                                                                      : SceneListing::Kind::Prefab;
            if (!layouts.contains(prefab->name))
                all.push_back({prefab->name, kind, prefab->name == start, document->isOfPackage});
        }
    }
    std::ranges::stable_sort(all, {}, &SceneListing::name);
    return all;
}

} // namespace tidepool
