#include "core/authoring/scenes/edge_lines.h"

#include "core/authoring/refusal.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

EntityPath targetOf(const Node& node, const Layer& layer, const Entry& edge)
{
    EntityPath target = node.path();
    if (edge.target != "this") {
        target.names.resize(layer.depth);
        std::ranges::move(undotted(edge.target), std::back_inserter(target.names));
    }
    return target;
}

} // namespace

std::vector<EdgeLine> edgeLinesOf(const SceneReader& reader, const Node& node, const Layer& layer)
{
    std::vector<EdgeLine> lines;
    for (const Entry& entry : layer.block->entries) {
        if (const std::optional<ComponentId> id = entry.isEdge() ? reader.idOf(layer, entry) : std::nullopt)
            lines.push_back({&layer, &entry, *id, targetOf(node, layer, entry)});
    }
    return lines;
}

std::vector<EdgeLine> ownEdgeLinesOf(const SceneReader& reader, const Node& node)
{
    return node.ownBlock() ? edgeLinesOf(reader, node, node.layers().back()) : std::vector<EdgeLine>();
}

std::vector<LayeredEdge> layeredEdgesOf(const SceneReader& reader, const Node& node,
                                        std::span<const Layer> layers)
{
    std::vector<LayeredEdge> edges;
    // All edges of an exclusive relationship compete for one place.
    std::map<std::pair<ComponentId, Names>, std::size_t> places;
    for (const Layer& layer : layers) {
        for (EdgeLine& line : edgeLinesOf(reader, node, layer)) {
            const std::pair key(line.relationship,
                                isExclusive(reader, line.relationship) ? Names() : line.target.names);
            const auto place = places.find(key);
            LayeredEdge* rival = place == places.end() ? nullptr : &edges[place->second];
            const bool isSame = rival && rival->front().target == line.target;
            if (line.entry->isWithout) {
                if (isSame) {
                    rival->clear();
                    places.erase(place);
                }
            } else if (isSame) {
                rival->push_back(std::move(line));
            } else {
                if (rival)
                    rival->clear();
                places[key] = edges.size();
                edges.emplace_back().push_back(std::move(line));
            }
        }
    }
    std::erase_if(edges, [](const LayeredEdge& edge) { return edge.empty(); });
    return edges;
}

std::vector<LayeredEdge> inheritedEdgesOf(const SceneReader& reader, const Node& node)
{
    return layeredEdgesOf(reader, node, node.inheritedLayers());
}

const EdgeLine* findLine(std::span<const EdgeLine> lines, ComponentId relationship, const EntityPath& target)
{
    const auto found = std::ranges::find_if(lines, [&](const EdgeLine& line) {
        return line.relationship == relationship && line.target == target;
    });
    return found == lines.end() ? nullptr : &*found;
}

const LayeredEdge* findEdge(std::span<const LayeredEdge> edges, ComponentId relationship,
                            const EntityPath& target)
{
    const auto found = std::ranges::find_if(
        edges, [&](const LayeredEdge& edge) { return findLine(edge, relationship, target) != nullptr; });
    return found == edges.end() ? nullptr : &*found;
}

const LayeredEdge* firstEdge(std::span<const LayeredEdge> edges, ComponentId relationship)
{
    const auto found = std::ranges::find_if(
        edges, [&](const LayeredEdge& edge) { return edge.front().relationship == relationship; });
    return found == edges.end() ? nullptr : &*found;
}

AuthoredComponent valuesOf(const SceneReader& reader, const Node& node, const LayeredEdge& edge)
{
    const EdgeLine& first = edge.front();
    AuthoredComponent component = reader.blankOf(*first.layer, *first.entry, first.relationship);
    const Type& handle = *component.value.type()->fields.front().type;
    component.value.setField(0, Value::of(handle, reader.handleOf(first.target)).view());
    component.fields.front() = {first.entry->target, !component.isInherited};
    for (const EdgeLine& line : edge)
        reader.overlay(node, *line.layer, *line.entry, component);
    return component;
}

bool isExclusive(const SceneReader& reader, ComponentId relationship)
{
    return reader.program()[relationship].relationship->isExclusive;
}

std::string spellTarget(const EntityPath& source, const EntityPath& target)
{
    if (target.prefab != source.prefab)
        throw Refusal("An entity of {} can be linked only to others of {}.", source.prefab, source.prefab);
    if (target == source)
        return "this";
    if (target.isRoot())
        throw Refusal("The root of a prefab has no path, so its descendants cannot be linked to it.");
    return dotted(target.names);
}

} // namespace tidepool::authoring
