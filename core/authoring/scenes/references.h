#pragma once

#include "core/authoring/scenes/scene_writer.h"

// Entities are referred to by path, and overridden by name. These keep both true when entities move.

namespace tidepool::authoring {

/// Where some entities of one prefab go, each with all that is under it.
class Relocation {
public:
    /// Nothing for an entity that is deleted.
    using Destination = std::optional<Names>;

    void add(Names from, Destination to) { m_moves.emplace(std::move(from), std::move(to)); }
    /// Nothing if the path is not affected.
    std::optional<Destination> find(std::span<const std::string> path) const;

private:
    std::map<Names, Destination> m_moves;
};

/// Says where a reference should lead instead, or nothing to leave it as it is.
using Retarget = std::function<std::optional<Relocation::Destination>(const Names& target)>;

/// Adds to `patch` the new text of each reference in a block and under it. One that leads nowhere
/// becomes the null entity, so that it can never come to mean another, and such an edge is removed.
/// If there is an `ofEdges`, that is asked about the targets of edges.
void retarget(const Vocabulary& vocabulary, PrefabSource source, const Block& block, const Retarget& change,
              BlockPatch& patch, const Retarget& ofEdges = {});

/// Patches every reference to the moved entities, in their own prefab and in all that nest it, and
/// moves the overrides of them. The entities' own blocks are left to the caller.
void follow(SceneWriter& writer, PrefabSource source, const Relocation& relocation);

/// Adds to `patch` all that a block of overrides sets, where the patch does not set it otherwise.
void absorb(const Layer& layer, BlockPatch& patch);

/// Visits each entity that has a block in a prefab that nests `source`.
void forEachBlockOver(const Draft& draft, PrefabSource source, const std::function<void(const Node&)>& visit);

} // namespace tidepool::authoring
