#include "editor/project/edges/edge_commands.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/edge_edits.h"
#include "editor/project/captions.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/play/world_writer.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

using authoring::Refusal;

bool editsText(Workspace& workspace)
{
    return workspace.game().state() == PlayState::Stopped;
}

ComponentId requireRelationship(const Program& program, const std::string& name)
{
    const std::optional<ComponentId> id = program.findComponent(name);
    if (!id || !program[*id].relationship)
        throw Refusal("The game has no relationship {}.", name);
    return *id;
}

authoring::EntityPath requireWritten(Workspace& workspace, const Selectable& item)
{
    const Selectable written = workspace.scene().itemOf(item);
    if (const auto* path = std::get_if<authoring::EntityPath>(&written))
        return *path;
    if (std::holds_alternative<EntityRef>(written))
        throw Refusal("Code spawned that entity, so the scene's file cannot link it.");
    throw Refusal("Only entities can be linked.");
}

EntityRef requireRunning(Workspace& workspace, const Selectable& item)
{
    if (const std::optional<EntityRef> entity = workspace.scene().entityOf(item))
        return *entity;
    throw Refusal("The game has no such entity now.");
}

/// What can be told from the game's latest report.
void requireFitEnd(Workspace& workspace, const Program::Component& relationship, const Selectable& end,
                   bool isSource)
{
    const std::optional<EntityRef> entity = workspace.scene().entityOf(end);
    const EntityList::Row* row = entity ? rowOf(workspace.game().report(), *entity) : nullptr;
    if (!row && !editsText(workspace))
        throw Refusal("The game has no such entity now.");
    if (!row)
        return;
    const std::string_view name = lastPartOf(relationship.type->name);
    if (relationship.isLocal != (entity->world == code::WorldKind::Local))
        throw Refusal("{} links only {} entities.", name, relationship.isLocal ? "local" : "match");
    if (isSource && row->isScene && relationship.relationship->cascadesDelete)
        throw Refusal("A scene cannot have {}, since it would be destroyed with the target.", name);
}

void requireLinkable(Workspace& workspace, const Edge& edge)
{
    const Program& program = editedProgramOf(workspace);
    const ComponentId id = requireRelationship(program, edge.relationship);
    const bool hasTarget = edge.target != Selectable();
    if (editsText(workspace)) {
        const authoring::EntityPath path = requireWritten(workspace, edge.source);
        const std::optional<authoring::Node> source = workspace.reader().find(path);
        if (!source)
            throw Refusal("{} does not exist now.", path.name());
        if (hasTarget)
            authoring::requireLinkable(workspace.reader(), *source, id,
                                       requireWritten(workspace, edge.target));
    } else if (!workspace.game().acceptsEdits()) {
        throw Refusal("The game has ended, so it cannot be changed.");
    }
    requireFitEnd(workspace, program[id], edge.source, true);
    if (hasTarget)
        requireFitEnd(workspace, program[id], edge.target, false);
}

/// Announces the first refusal.
bool areLinkable(Workspace& workspace, const std::vector<Edge>& edges)
{
    return std::ranges::none_of(edges, [&](const Edge& edge) {
        const std::optional<QString> why = whyNotLink(workspace, edge);
        if (why)
            workspace.tell(*why);
        return why.has_value();
    });
}

QString stepTitleOf(const QString& verb, const std::vector<Edge>& edges)
{
    return verb + ' ' + toQString(lastPartOf(edges.front().relationship));
}

/// `edit(writer, source, relationship, target)` is called for each edge.
template <class EdgeEdit>
void editWritten(Workspace& workspace, const QString& verb, const std::vector<Edge>& edges,
                 const EdgeEdit& edit)
{
    workspace.editing().perform(stepTitleOf(verb, edges), [&](authoring::SceneWriter& writer) {
        for (const Edge& edge : edges)
            edit(writer, writer.require(requireWritten(workspace, edge.source)),
                 requireRelationship(writer.reader().program(), edge.relationship),
                 requireWritten(workspace, edge.target));
    });
}

template <class EdgeEdit>
void editRunning(Workspace& workspace, const QString& verb, const std::vector<Edge>& edges,
                 const EdgeEdit& edit)
{
    std::vector<std::tuple<std::string, EntityRef, Entity>> running;
    try {
        for (const Edge& edge : edges)
            running.emplace_back(edge.relationship, requireRunning(workspace, edge.source),
                                 requireRunning(workspace, edge.target).entity);
    } catch (const Refusal& why) {
        return workspace.tell(toQString(why.what()));
    }
    workspace.playEditing().perform(
        stepTitleOf(verb, edges), [edit, running = std::move(running)](WorldWriter& writer) {
            for (const auto& [relationship, source, target] : running)
                edit(writer, source, requireRelationship(writer.program(), relationship), target);
        });
}

} // namespace

const Program& editedProgramOf(Workspace& workspace)
{
    const std::shared_ptr<const Program>& running = workspace.game().report().program;
    return editsText(workspace) || !running ? workspace.reader().program() : *running;
}

std::vector<ComponentId> relationshipsOf(const Program& program)
{
    std::vector<ComponentId> found;
    for (std::size_t index = 0; index < program.components.size(); ++index) {
        const auto id = static_cast<ComponentId>(index);
        if (program[id].relationship && id != program.childOf)
            found.push_back(id);
    }
    std::ranges::stable_sort(found, {}, [&](ComponentId id) { return lastPartOf(program[id].type->name); });
    return found;
}

QString explanationOf(const RelationshipTraits& traits)
{
    QStringList lines{traits.isExclusive ? "Exclusive: one target at most, and a new one replaces it."
                                         : "An entity can have several targets."};
    lines << (traits.hasReverseIndex
                  ? "Reverse index: a target knows its sources, and its edges go when it does."
                  : "No reverse index: an edge stays when its target is destroyed.");
    if (traits.cascadesDelete)
        lines << "Cascade delete: destroying the target destroys its sources.";
    lines << (traits.isSparse ? "Sparse: linking moves no entity, so it suits many targets."
                              : "Dense: each target has archetypes of its own, so it suits few targets.");
    if (traits.isTransient)
        lines << "Transient: what is saved of a running game leaves the edges out.";
    return lines.join('\n');
}

std::optional<QString> whyNotLink(Workspace& workspace, const Edge& edge)
{
    try {
        requireLinkable(workspace, edge);
    } catch (const Refusal& why) {
        return toQString(why.what());
    }
    return std::nullopt;
}

void linkEdges(Workspace& workspace, const std::vector<Edge>& edges)
{
    if (edges.empty() || !areLinkable(workspace, edges))
        return;
    if (editsText(workspace))
        return editWritten(workspace, "Link", edges, &authoring::link);
    editRunning(workspace, "Link", edges, std::mem_fn(&WorldWriter::link));
}

void retargetEdges(Workspace& workspace, const std::vector<Edge>& edges, const Selectable& target)
{
    std::vector<Edge> wanted = edges;
    for (Edge& edge : wanted)
        edge.target = target;
    if (edges.empty() || !areLinkable(workspace, wanted))
        return;
    if (editsText(workspace))
        return editWritten(workspace, "Retarget", edges,
                           [to = requireWritten(workspace, target)](
                               authoring::SceneWriter& writer, const authoring::Node& source, ComponentId id,
                               const authoring::EntityPath& from) {
                               if (from != to)
                                   authoring::retarget(writer, source, id, from, to);
                           });
    editRunning(workspace, "Retarget", edges,
                [to = requireRunning(workspace, target).entity](WorldWriter& writer, EntityRef source,
                                                                ComponentId id, Entity from) {
                    if (from != to)
                        writer.retarget(source, id, from, to);
                });
}

void unlinkEdges(Workspace& workspace, const std::vector<Edge>& edges)
{
    if (edges.empty())
        return;
    if (editsText(workspace))
        return editWritten(workspace, "Unlink", edges, &authoring::unlink);
    editRunning(workspace, "Unlink", edges, std::mem_fn(&WorldWriter::unlink));
}

std::vector<Edge> edgesTo(const Selectable& target, const std::string& relationship,
                          std::span<const Selectable> sources)
{
    std::vector<Edge> edges;
    edges.reserve(sources.size());
    for (const Selectable& source : sources)
        edges.push_back({relationship, source, target});
    return edges;
}

} // namespace tidepool
