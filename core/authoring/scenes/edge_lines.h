#pragma once

#include "core/authoring/scenes/scene_writer.h"

// How the entries in an entity's layers add up to its edges, by the same rules as the compiler's. All of it
// points into a Node, which must outlive it.

namespace tidepool::authoring {

/// An entry that makes, changes or takes away an edge.
struct EdgeLine {
    const Layer* layer = nullptr;
    const Entry* entry = nullptr;
    ComponentId relationship{};
    EntityPath target;
};

/// The line that makes an edge, and then those that set more of its payload.
using LayeredEdge = std::vector<EdgeLine>;

std::vector<EdgeLine> edgeLinesOf(const SceneReader& reader, const Node& node, const Layer& layer);
/// Those of its own block, if it has one.
std::vector<EdgeLine> ownEdgeLinesOf(const SceneReader& reader, const Node& node);
/// The edges that some of the entity's layers leave it, in the order they are linked.
std::vector<LayeredEdge> layeredEdgesOf(const SceneReader& reader, const Node& node,
                                        std::span<const Layer> layers);
/// Those that it would have if its own block said nothing.
std::vector<LayeredEdge> inheritedEdgesOf(const SceneReader& reader, const Node& node);

// These give null if there is none.
const EdgeLine* findLine(std::span<const EdgeLine> lines, ComponentId relationship, const EntityPath& target);
const LayeredEdge* findEdge(std::span<const LayeredEdge> edges, ComponentId relationship,
                            const EntityPath& target);
const LayeredEdge* firstEdge(std::span<const LayeredEdge> edges, ComponentId relationship);

AuthoredComponent valuesOf(const SceneReader& reader, const Node& node, const LayeredEdge& edge);
bool isExclusive(const SceneReader& reader, ComponentId relationship);
/// How the block of `source` names a target. Refuses one that it has no name for.
std::string spellTarget(const EntityPath& source, const EntityPath& target);

} // namespace tidepool::authoring
