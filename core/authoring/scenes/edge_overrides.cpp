#include "core/authoring/scenes/edge_overrides.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/counterparts.h"
#include "core/authoring/scenes/edge_edits.h"
#include "core/authoring/scenes/edge_lines.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

/// An edge that takes the place of `inner`, which an entity gets from deeper prefabs, must not inherit from
/// it.
void restoreDefaults(const SceneWriter& writer, const Node& node, const LayeredEdge& inner,
                     const LayeredEdge& edge, EntryPatch& patch)
{
    const AuthoredComponent old = valuesOf(writer.reader(), node, inner);
    const AuthoredComponent now = valuesOf(writer.reader(), node, edge);
    const LiteralWriter literals = writer.literalsAt(node.source(), node.path());
    for (std::size_t index = 1; index < now.fields.size(); ++index) {
        if (now.fields[index].text.empty() && !old.fields[index].text.empty())
            patch.set(now.value.type()->fields[index].name, literals.write(now.value.view().field(index)));
    }
}

EntryPatch& addLine(BlockPatch& patch, std::string name, std::string target, bool isWithout)
{
    return patch.entries.emplace_back(EntryPatch{std::move(name), std::move(target), isWithout, true});
}

/// An EdgeLine of an instance's own blocks, which outlasts edits.
struct EdgeOverride {
    AuthoredLink link;
    bool isWithout = false;
};

void collectEdgeOverrides(const SceneReader& reader, const Node& node, std::vector<EdgeOverride>& found)
{
    for (const EdgeLine& line : ownEdgeLinesOf(reader, node))
        found.push_back({{line.relationship, node.path(), line.target}, line.entry->isWithout});
    for (const Block& child : node.ownBlock()->children)
        collectEdgeOverrides(reader, *node.child(child.name), found);
}

/// The edge is in the prefab by now, so its line in the instance goes once it sets nothing.
void movePayloadToPrefab(SceneWriter& writer, const Node& instance, const AuthoredLink& link)
{
    const SceneReader& reader = writer.reader();
    const Node source = writer.require(link.source);
    const Node counterpart = writer.require(counterpartOf(link.source, instance));
    const std::vector<LayeredEdge> edges = layeredEdgesOf(reader, source, source.layers());
    const LayeredEdge* edge = findEdge(edges, link.relationship, link.target);
    if (!edge || edge->back().layer->depth > 0)
        return;
    const AuthoredComponent values = valuesOf(reader, source, *edge);
    writer.patchOf(source).entry(*edge->back().entry).goesWhenBare = true;
    for (std::size_t index = 1; index < values.fields.size(); ++index) {
        if (!values.fields[index].isSetHere || !values.fields[index].error.empty())
            continue;
        try {
            setEdgeFieldText(writer, counterpart, link.relationship, counterpartOf(link.target, instance),
                             index, textInPrefab(writer, instance, counterpart, values, index));
        } catch (const Refusal&) {
            continue; // It stays an override.
        }
        revertEdgeField(writer, source, link.relationship, link.target,
                        values.value.type()->fields[index].name);
    }
}

void applyEdgeOverride(SceneWriter& writer, const EntityPath& instance, const EdgeOverride& line)
{
    const ComponentId id = line.link.relationship;
    const EntityPath source = counterpartOf(line.link.source, writer.require(instance));
    const EntityPath target = counterpartOf(line.link.target, writer.require(instance));
    if (line.isWithout) {
        unlink(writer, writer.require(source), id, target);
        return;
    }
    // The override has a payload of its own, and not that of the edge it replaces.
    for (const AuthoredEdge& rival : edgesOf(writer.reader(), writer.require(source))) {
        if (rival.component.id == id && isExclusive(writer.reader(), id) && rival.target != target)
            unlink(writer, writer.require(source), id, rival.target);
    }
    writer.flush();
    link(writer, writer.require(source), id, target);
    writer.flush();
    movePayloadToPrefab(writer, writer.require(instance), line.link);
}

} // namespace

void mergeEdgeOverrides(const SceneWriter& writer, const Node& node, const Block* inPrefab, BlockPatch& patch)
{
    const SceneReader& reader = writer.reader();
    const std::span<const Layer> layers = node.layers();
    const Layer& own = layers.back();
    const std::span deeper = layers.first(layers.size() - (inPrefab ? 2 : 1));
    const std::vector<LayeredEdge> inner = layeredEdgesOf(reader, node, deeper);
    const std::vector<LayeredEdge> edges = layeredEdgesOf(reader, node, layers);
    const std::vector<EdgeLine> ofPrefab =
        inPrefab ? edgeLinesOf(reader, node, layers[deeper.size()]) : std::vector<EdgeLine>();

    std::vector<EdgeLine> kept;
    for (const EdgeLine& line : ofPrefab) {
        const LayeredEdge* edge = findEdge(edges, line.relationship, line.target);
        if (edge ? std::ranges::count(*edge, line.entry, &EdgeLine::entry) > 0 : line.entry->isWithout)
            kept.push_back(line);
        else
            patch.entry(*line.entry).isRemoved = true;
    }
    for (const LayeredEdge& edge : inner) {
        const EdgeLine& line = edge.front();
        const bool isReplaced = isExclusive(reader, line.relationship) && firstEdge(edges, line.relationship);
        if (!isReplaced && !findEdge(edges, line.relationship, line.target) &&
            !findLine(kept, line.relationship, line.target))
            addLine(patch,
                    reader.vocabulary().spell(own.source.prefab->scope,
                                              *reader.program()[line.relationship].type),
                    spellTarget(node.path(), line.target), true);
    }
    for (const LayeredEdge& edge : edges) {
        const EdgeLine& line = edge.back();
        if (line.layer != &own)
            continue;
        const EdgeLine* written = findLine(kept, line.relationship, line.target);
        EntryPatch& merged = written ? patch.entry(*written->entry)
                                     : addLine(patch, line.entry->name, line.entry->target, false);
        if (const LayeredEdge* old = findEdge(inner, line.relationship, line.target))
            restoreDefaults(writer, node, *old, edge, merged);
        for (const FieldText& field : line.entry->fields)
            merged.set(field.name, std::string(own.textOf(field.value)));
    }

    // One with a mistake comes along as it is.
    for (const Entry& entry : own.block->entries) {
        if (!entry.isEdge() || reader.idOf(own, entry))
            continue;
        EntryPatch& stray = addLine(patch, entry.name, entry.target, entry.isWithout);
        for (const FieldText& field : entry.fields)
            stray.set(field.name, std::string(own.textOf(field.value)));
    }
}

void applyEdgeOverrides(SceneWriter& writer, const EntityPath& instance)
{
    std::vector<EdgeOverride> lines;
    collectEdgeOverrides(writer.reader(), writer.require(instance), lines);
    for (const EdgeOverride& line : lines) {
        const auto& [relationship, source, target] = line.link;
        const bool hasName = target != instance || source == instance;
        if (!instance.holds(target) || !hasName || !writer.reader().find(target))
            continue;
        applyEdgeOverride(writer, instance, line);
        writer.flush();
    }
}

} // namespace tidepool::authoring
