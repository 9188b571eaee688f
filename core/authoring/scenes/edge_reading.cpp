#include "core/authoring/scenes/edge_edits.h"
#include "core/authoring/scenes/edge_lines.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

/// Finds the entities that some block says an edge of, without visiting those of every instance.
class SourceFinder {
public:
    explicit SourceFinder(const Draft& draft) : m_draft(draft) {}

    /// An entity may come several times.
    const std::vector<Names>& in(PrefabSource source)
    {
        const auto [known, isNew] = m_found.try_emplace(source.prefab);
        if (isNew) {
            Search search{source};
            visit(search, source.prefab->root);
            known->second = std::move(search.found);
        }
        return known->second;
    }

private:
    struct Search {
        PrefabSource source;
        std::vector<std::string_view> place;
        std::map<std::string_view, const std::vector<Names>*> bases;
        std::vector<Names> found;
    };

    void visit(Search& search, const Block& block)
    {
        const auto add = [&search](const Names& below) {
            Names& names = search.found.emplace_back(search.place.begin(), search.place.end());
            names.insert(names.end(), below.begin(), below.end());
        };
        if (std::ranges::any_of(block.entries, &Entry::isEdge))
            add({});
        if (const std::vector<Names>* inherited = block.base.empty() ? nullptr : inBase(search, block.base))
            std::ranges::for_each(*inherited, add);
        for (const Block& child : block.children) {
            search.place.push_back(child.name);
            visit(search, child);
            search.place.pop_back();
        }
    }

    const std::vector<Names>* inBase(Search& search, std::string_view written)
    {
        const auto [known, isNew] = search.bases.try_emplace(written);
        if (const PrefabSource base =
                isNew ? m_draft.findPrefab(search.source.prefab->scope, written) : PrefabSource())
            known->second = &in(base);
        return known->second;
    }

    const Draft& m_draft;
    std::map<const PrefabText*, std::vector<Names>> m_found;
};

} // namespace

std::vector<AuthoredEdge> edgesOf(const SceneReader& reader, const Node& source)
{
    std::vector<AuthoredEdge> edges;
    for (const LayeredEdge& edge : layeredEdgesOf(reader, source, source.layers()))
        edges.push_back({edge.front().target, valuesOf(reader, source, edge)});
    return edges;
}

std::vector<AuthoredLink> linksUnder(const SceneReader& reader, const Node& root)
{
    std::vector<AuthoredLink> links;
    std::set<Names> seen;
    SourceFinder sources(reader.draft());
    for (const Names& names : sources.in(root.source())) {
        const EntityPath path{root.path().prefab, names};
        const std::optional<Node> node =
            root.path().holds(path) && seen.insert(names).second ? reader.find(path) : std::nullopt;
        if (!node)
            continue;
        for (LayeredEdge& edge : layeredEdgesOf(reader, *node, node->layers()))
            links.push_back({edge.front().relationship, path, std::move(edge.front().target)});
    }
    return links;
}

Value inheritedEdgeOf(const SceneReader& reader, const Node& source, ComponentId relationship,
                      const EntityPath& target)
{
    const std::vector<LayeredEdge> inherited = inheritedEdgesOf(reader, source);
    if (const LayeredEdge* edge = findEdge(inherited, relationship, target))
        return valuesOf(reader, source, *edge).value;
    Value edge = Value::defaultOf(*reader.program()[relationship].type);
    edge.setField(0, Value::of(*edge.type()->fields.front().type, reader.handleOf(target)).view());
    return edge;
}

} // namespace tidepool::authoring
