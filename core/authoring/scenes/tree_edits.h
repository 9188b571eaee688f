#pragma once

#include "core/authoring/scenes/scene_writer.h"

// Edits of which entities a prefab has, and where. Each flushes the writer, throws Refusal if it
// cannot be made, and returns the paths of what it made or moved. Of several entities that are
// given, those under another of them simply go along.

namespace tidepool::authoring {

/// A place in the hierarchy.
struct Slot {
    EntityPath parent;
    /// The child to go before; empty for the end.
    std::string before;
};

/// An entity that is to be made.
struct Blueprint {
    /// Any text. It is made valid and unique.
    std::string name;
    /// The qualified name of the prefab that it is an instance of, or empty.
    std::string base;
    /// Only the fields that differ from the base's, or else from the defaults, are written.
    std::vector<std::pair<ComponentId, Value>> components;
};

std::vector<EntityPath> createEntities(SceneWriter& writer, const Slot& slot,
                                       std::span<const Blueprint> blueprints);
/// References to them become null, and edges to them and overrides of them go. It does not cascade: see
/// deletion.h.
void deleteEntities(SceneWriter& writer, std::span<const EntityPath> paths);
/// `typed` is any text. It is made valid and unique.
EntityPath renameEntity(SceneWriter& writer, const EntityPath& path, std::string_view typed);
/// Within one prefab. They keep their local values.
std::vector<EntityPath> moveEntities(SceneWriter& writer, std::span<const EntityPath> paths,
                                     const Slot& slot);
/// Each copy goes after its original. References among the originals lead among the copies.
std::vector<EntityPath> duplicateEntities(SceneWriter& writer, std::span<const EntityPath> paths);

/// Refuses a parent that cannot be given children from here.
Node requireParent(const SceneWriter& writer, const EntityPath& path);
/// Refuses a root, or an entity that comes with a nested prefab. `verb` is such as "move".
void requireOwnEntity(const Node& node, std::string_view verb);
/// Refuses to put an instance of `base` into `target` if that would make a prefab hold itself.
void requireNestable(const Draft& draft, PrefabSource base, PrefabSource target);
/// The same for each instance in a block that is written at `scope`.
void requireNestableBases(const Draft& draft, const NameScope& scope, const Block& block,
                          PrefabSource target);
/// The shortest name by which text at `scope` can refer to a prefab.
std::string spellPrefab(const Draft& draft, const NameScope& scope, PrefabSource prefab);

} // namespace tidepool::authoring
