#include "core/runtime/inspection/pedigrees.h"

#include "core/runtime/world/portable_names.h"

#include <algorithm>
#include <span>

namespace tidepool {
namespace {

std::optional<AuthoredEntity> authoredAtPath(const Prefabs& prefabs, PrefabId prefab,
                                             std::span<const std::string> path)
{
    const std::vector<PrefabBlockId>& blocks = prefabs[prefab].blocks;
    AuthoredEntity found{prefab, 0, blocks.front()};
    for (; !path.empty(); path = path.subspan(1)) {
        const auto child = std::ranges::find_if(blocks, [&](PrefabBlockId id) {
            const PrefabBlock& block = prefabs[id];
            return !block.isInherited && block.entity != 0 && block.parent == found.entity &&
                   block.name == path.front();
        });
        if (child == blocks.end()) {
            const std::optional<PrefabId> base = prefabs[found.block].base;
            const std::optional<AuthoredEntity> inner =
                base ? authoredAtPath(prefabs, *base, path) : std::nullopt;
            return inner ? std::optional(AuthoredEntity{prefab, found.entity + inner->entity, inner->block})
                         : std::nullopt;
        }
        found = {prefab, prefabs[*child].entity, *child};
    }
    return found;
}

} // namespace

Pedigree pedigreeOf(const Provenance& provenance, const Program& program)
{
    Pedigree pedigree;
    pedigree.site = nameOfSite(program, provenance.origin);
    if (const std::optional<AuthoredEntity>& authored = provenance.authored) {
        pedigree.prefab = program.prefabs[authored->prefab].name;
        pedigree.path = program.prefabs.pathTo(authored->prefab, authored->entity);
    }
    return pedigree;
}

Provenance provenanceIn(const Program& program, const Pedigree& pedigree)
{
    Provenance provenance;
    if (const std::optional<PrefabId> prefab = program.prefabs.find(pedigree.prefab))
        provenance = {originOfPrefab(*prefab), authoredAtPath(program.prefabs, *prefab, pedigree.path)};
    if (!pedigree.site.empty())
        provenance.origin = findSite(program, pedigree.site).value_or(provenance.origin);
    return provenance;
}

} // namespace tidepool
