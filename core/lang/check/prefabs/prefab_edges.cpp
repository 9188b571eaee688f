#include "core/lang/check/prefabs/prefab_edges.h"

#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/prefabs/prefab_entries.h"
#include "core/lang/check/problems/prefab_problems.h"
#include "core/lang/syntax/problems.h"

namespace tidepool::checker {
namespace {

/// Nothing after a mistake.
std::optional<PrefabBlock::Edge> readAuthoredEdge(Body& body, PrefabSymbol& prefab,
                                                  const syntax::PrefabComponent& written)
{
    const TypeSymbol* relationship = resolveEntry(body.context, prefab, written);
    if (!relationship)
        return std::nullopt;
    const syntax::Expr& path = *written.target->entity;
    const Value target = evaluateAs(body, path, *relationship->type->fields.front().type, "an edge's target");
    PrefabBlock::Edge edge{{.component = ComponentId{relationship->id}, .range = written.range}};
    readFields(body, written, edge);
    if (!target.type())
        return std::nullopt;
    if (!target.view().as<Entity>().isTemporary()) {
        body.context.report(syntax::problems::targetIsNoPath, path.range);
        return std::nullopt;
    }
    edge.target = target.view().as<Entity>().slot();
    edge.isWithout = written.isWithout;
    return edge;
}

bool excludesOthers(const Context& context, const PrefabBlock::Edge& edge)
{
    return !edge.isWithout && context.program[edge.component].relationship->isExclusive;
}

/// Reports the lines of one block that contradict earlier ones.
class EdgeClashes {
public:
    bool admit(Context& context, const PrefabBlock::Edge& edge, const std::string& name)
    {
        const auto isFirst = [&](auto& seen, const auto& key, const Problem& problem) {
            const auto [earlier, isNew] = seen.try_emplace(key, edge.range);
            if (!isNew)
                context.report(problem, edge.range, name)
                    .notes.push_back({earlier->second, "the other is here"});
            return isNew;
        };
        return isFirst(m_byTarget, std::pair(edge.component, edge.target), problem::authoredEdgeTwice) &&
               (!excludesOthers(context, edge) ||
                isFirst(m_exclusive, edge.component, problem::authoredEdgesExclude));
    }

private:
    std::map<std::pair<ComponentId, std::uint32_t>, SourceRange> m_byTarget;
    std::map<ComponentId, SourceRange> m_exclusive;
};

} // namespace

void PrefabEdges::nest(PrefabId prefab, const PrefabBlock& block, std::uint32_t entityCount)
{
    if (block.base)
        m_prefabs[static_cast<std::size_t>(prefab)].instances[block.entity] = {*block.base, entityCount};
}

void PrefabEdges::read(Body& body, PrefabSymbol& prefab, const syntax::PrefabEntity& written,
                       PrefabBlock& block)
{
    const Ends inherited = endsOf(prefab.id, block.entity);
    Ends ends = inherited;
    EdgeClashes clashes;
    for (const syntax::PrefabComponent& line : written.components) {
        std::optional<PrefabBlock::Edge> edge =
            line.target ? readAuthoredEdge(body, prefab, line) : std::nullopt;
        if (!edge || !clashes.admit(body.context, *edge, line.name.text()))
            continue;
        const std::pair end(edge->component, edge->target);
        if (excludesOthers(body.context, *edge))
            std::erase_if(ends, [&](const auto& other) { return other.first == end.first; });
        if (edge->isWithout)
            ends.erase(end);
        else
            ends.insert(end);
        if (edge->isWithout && !inherited.contains(end) && !prefab.isBroken)
            body.context.report(problem::nothingToTakeAway, line.range, block.name, line.name.text());
        block.edges.push_back(std::move(*edge));
    }
    m_prefabs[static_cast<std::size_t>(prefab.id)].ends[block.entity] = std::move(ends);
}

std::set<ComponentId> PrefabEdges::relationshipsOf(PrefabId prefab, std::uint32_t entity) const
{
    std::set<ComponentId> relationships;
    for (const auto& [relationship, target] : endsOf(prefab, entity))
        relationships.insert(relationship);
    return relationships;
}

PrefabEdges::Ends PrefabEdges::endsOf(PrefabId prefab, std::uint32_t entity) const
{
    const OfPrefab& known = m_prefabs[static_cast<std::size_t>(prefab)];
    if (const auto own = known.ends.find(entity); own != known.ends.end())
        return own->second;
    const auto later = known.instances.upper_bound(entity);
    if (later == known.instances.begin())
        return {};
    const auto& [root, instance] = *std::prev(later);
    Ends ends;
    if (entity < root + instance.entityCount) {
        for (const auto& [relationship, target] : endsOf(instance.prefab, entity - root))
            ends.emplace(relationship, root + target);
    }
    return ends;
}

} // namespace tidepool::checker
