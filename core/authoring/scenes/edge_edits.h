#pragma once

#include "core/authoring/scenes/scene_writer.h"

// The edges that scene text gives an entity. ChildOf is not among them: nesting says that.
// As in value_edits.h, no edit flushes the writer, and each throws Refusal if it cannot be made.

namespace tidepool::authoring {

struct AuthoredEdge {
    /// Where the written target leads. There may be no such entity.
    EntityPath target;
    /// The edge, as all layers leave it. Its `id` is set, and its first field is the target.
    AuthoredComponent component;
};

/// The same without values.
struct AuthoredLink {
    ComponentId relationship{};
    EntityPath source;
    EntityPath target;
};

/// In the order they are linked.
std::vector<AuthoredEdge> edgesOf(const SceneReader& reader, const Node& source);
/// Those from `root` and from all entities under it. Nothing is evaluated.
std::vector<AuthoredLink> linksUnder(const SceneReader& reader, const Node& root);
/// What the edge would be if the entity's own block said nothing of it.
Value inheritedEdgeOf(const SceneReader& reader, const Node& source, ComponentId relationship,
                      const EntityPath& target);

/// Refuses what `link` would refuse.
void requireLinkable(const SceneReader& reader, const Node& source, ComponentId relationship,
                     const EntityPath& target);
/// Does nothing if the edge is there. An exclusive relationship's edge is retargeted.
void link(SceneWriter& writer, const Node& source, ComponentId relationship, const EntityPath& target);
/// The edge keeps its payload. Refuses a target that the source has already.
void retarget(SceneWriter& writer, const Node& source, ComponentId relationship, const EntityPath& from,
              const EntityPath& to);
/// Does nothing if the edge is not there.
void unlink(SceneWriter& writer, const Node& source, ComponentId relationship, const EntityPath& target);

/// As setFieldText and revertField, for a field of the payload.
void setEdgeFieldText(SceneWriter& writer, const Node& source, ComponentId relationship,
                      const EntityPath& target, std::size_t field, const std::string& expression);
void revertEdgeField(SceneWriter& writer, const Node& source, ComponentId relationship,
                     const EntityPath& target, const std::string& field);

} // namespace tidepool::authoring
