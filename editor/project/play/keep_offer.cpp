#include "editor/project/play/keep_offer.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/edge_edits.h"
#include "core/base/overloaded.h"
#include "core/ecs/values/handles.h"
#include "core/ecs/values/printing.h"
#include "editor/project/play/deed_scribe.h"
#include "editor/project/scene/places.h"
#include "editor/project/scene/rehearsal.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

/// What a change is about.
struct Topic {
    enum class Kind : std::uint8_t { Field, Component, Edges, Parent, Deletion, Placing, Duplicate };

    Kind kind = Kind::Field;
    std::optional<TouchedId> entity;
    DeclarationName owner;
    std::string field;

    bool isMaking() const { return kind >= Kind::Placing; }
    auto operator<=>(const Topic&) const = default;
};

/// All that is done to an entity that the user made goes with its making, and a component's values go with
/// its coming. An entity's edges of one relationship go together.
std::vector<Topic> topicsOf(std::span<const Deed> deeds)
{
    using enum Topic::Kind;
    std::map<TouchedId, Topic> makings;
    std::set<Topic> components;
    for (const Deed& deed : deeds) {
        if (const auto* equip = std::get_if<deed::Equip>(&deed))
            components.insert({Component, equip->entity, equip->component});
        if (const auto* make = std::get_if<deed::Make>(&deed)) {
            for (const deed::Make::Member& member : make->members)
                makings[member.entity] = {member.original ? Duplicate : Placing, entityOf(deed)};
        }
    }
    const Overloaded topicOf{
        [&](const deed::Set& set) {
            if (set.field.target)
                return Topic{Edges, set.field.entity, set.field.owner};
            const Topic whole{Component, set.field.entity, set.field.owner};
            return components.contains(whole)
                       ? whole
                       : Topic{Field, whole.entity, whole.owner, set.field.path.front()};
        },
        [](const deed::Equip& equip) { return Topic{Component, equip.entity, equip.component}; },
        [&](const deed::Make& make) { return makings.at(make.members.front().entity); },
        [](const deed::Delete& deletion) { return Topic{Deletion, deletion.entity}; },
        [](const deed::Reparent& link) { return Topic{Parent, link.entity}; },
        [](const deed::Relink& moved) { return Topic{Edges, moved.entity, moved.edge.relationship}; }};
    std::vector<Topic> topics;
    for (const Deed& deed : deeds) {
        const std::optional<TouchedId> entity = entityOf(deed);
        topics.push_back(entity && makings.contains(*entity) ? makings.at(*entity)
                                                             : std::visit(topicOf, deed));
    }
    return topics;
}

/// Those that were duplicated, linked to, or given children.
std::set<TouchedId> foundationsOf(std::span<const Deed> deeds)
{
    std::set<TouchedId> foundations;
    const auto add = [&](std::optional<TouchedId> entity) {
        if (entity)
            foundations.insert(*entity);
    };
    for (const Deed& deed : deeds) {
        if (const auto* link = std::get_if<deed::Reparent>(&deed))
            add(link->after.parent);
        if (const auto* moved = std::get_if<deed::Relink>(&deed))
            add(moved->after);
        if (const auto* make = std::get_if<deed::Make>(&deed)) {
            add(make->parent);
            for (const deed::Make::Member& member : make->members)
                add(member.original);
        }
    }
    return foundations;
}

QString wordsFor(ValueView value, const std::string& written)
{
    if (canHoldEntities(*value.type) || value.type->isAssetHandle)
        return written.empty() || written == "default" ? "none" : toQString(written);
    if (value.type->kind == TypeKind::Quaternion) {
        const glm::dvec4 parts = value.as<glm::vec4>();
        if (const std::optional<double> degrees = flatDegreesOf({parts.w, parts.x, parts.y, parts.z}))
            return QString("%1°").arg(*degrees);
    }
    return toQString(value.type->kind == TypeKind::Text ? '"' + printValue(value) + '"' : printValue(value));
}

QString wordsFor(const authoring::AuthoredComponent& component)
{
    QStringList fields;
    for (std::size_t index = 0; index < component.fields.size(); ++index) {
        if (const std::string& text = component.fields[index].text; !text.empty())
            fields << toQString(component.value.type()->fields[index].name) + " = " +
                          wordsFor(component.value.view().field(index), text);
    }
    return fields.isEmpty() ? "its defaults" : fields.join(", ");
}

/// Such as `Boss { delay = 1 }, Guard`.
QString wordsForEdges(const authoring::SceneReader& reader, const authoring::Node& source,
                      const DeclarationName& relationship)
{
    const std::optional<ComponentId> id = relationship.componentIn(reader.program());
    QStringList words;
    for (authoring::AuthoredEdge& edge : edgesOf(reader, source)) {
        if (edge.component.id != id)
            continue;
        std::vector<authoring::AuthoredField>& fields = edge.component.fields;
        fields.front().text.clear();
        const bool hasPayload =
            !std::ranges::all_of(fields, &std::string::empty, &authoring::AuthoredField::text);
        words << toQString(edge.target.name()) +
                     (hasPayload ? " { " + wordsFor(edge.component) + " }" : QString());
    }
    return words.isEmpty() ? "none" : words.join(", ");
}

/// How the text stands on a topic. Empty if it lacks what that is about.
QString stateOf(const Topic& topic, const authoring::SceneReader& reader, const DeedScribe& scribe)
{
    const Program& program = reader.program();
    if (!topic.entity) {
        const std::optional<SingletonId> id = topic.owner.singletonIn(program);
        const std::optional<std::size_t> field =
            id ? program[*id].type->findField(topic.field) : std::nullopt;
        return field ? wordsFor(scribe.defaultsOf(*id).view().field(*field), {}) : QString();
    }
    const std::optional<authoring::EntityPath> path = scribe.pathOf(*topic.entity);
    const std::optional<authoring::Node> node = path ? reader.find(*path) : std::nullopt;
    if (!node)
        return {};
    if (topic.kind == Topic::Kind::Edges)
        return wordsForEdges(reader, *node, topic.owner);
    if (topic.kind != Topic::Kind::Field && topic.kind != Topic::Kind::Component) {
        const QString parent =
            path->names.size() > 1 ? "under " + toQString(path->parent().name()) : "in the scene";
        const std::optional<glm::vec3> place = authoredPositionOf(reader, *node);
        return place && topic.isMaking() ? QString("at (%1, %2) %3").arg(place->x).arg(place->y).arg(parent)
                                         : parent;
    }
    const std::optional<ComponentId> id = topic.owner.componentIn(program);
    const std::optional<authoring::AuthoredComponent> component =
        id ? reader.componentOf(*node, *id) : std::nullopt;
    if (!component || topic.kind == Topic::Kind::Component)
        return component ? wordsFor(*component) : QString();
    const std::optional<std::size_t> field = component->value.type()->findField(topic.field);
    return field ? wordsFor(component->value.view().field(*field), component->fields[*field].text)
                 : QString();
}

QString titleOf(const Topic& topic, const Deed& last)
{
    const QString owner = toQString(lastPartOf(topic.owner.name));
    const auto* equip = std::get_if<deed::Equip>(&last);
    switch (topic.kind) {
    case Topic::Kind::Field: return (topic.entity ? owner + '.' : QString()) + toQString(topic.field);
    case Topic::Kind::Component: return (equip && !equip->adds ? "Remove " : "Add ") + owner;
    case Topic::Kind::Edges: return toQString(lastPartOf(topic.owner.name));
    case Topic::Kind::Parent: return "Parent";
    case Topic::Kind::Deletion: return "Delete";
    case Topic::Kind::Placing: return "Place";
    case Topic::Kind::Duplicate: return "Duplicate";
    }
    return {};
}

} // namespace

KeepOffer::KeepOffer(Workspace& workspace, std::shared_ptr<const DeedLog> log)
    : m_workspace(workspace), m_log(std::move(log))
{
    Rehearsal rehearsal(workspace.reader(), workspace.scene().root());
    DeedScribe scribe(*m_log, rehearsal.writer(), rehearsal.root());
    const std::span deeds(m_log->deeds);
    weigh(deeds.first(m_log->standingCount), rehearsal.reader(), scribe);
    weigh(deeds.subspan(m_log->standingCount), rehearsal.reader(), scribe);
    scribe.finish();
    std::ranges::sort(m_changes, {}, &Change::number);
}

void KeepOffer::weigh(std::span<const Deed> deeds, const authoring::SceneReader& reader, DeedScribe& scribe)
{
    const std::size_t first = m_numbers.size();
    const std::vector<Topic> topics = topicsOf(deeds);
    std::map<Topic, Change> changes;
    std::set<TouchedId> deleted;
    for (std::size_t index = 0; index < deeds.size(); ++index) {
        const Topic& topic = topics[index];
        if (!changes.contains(topic))
            changes[topic] = {.number = first + index,
                              .subject =
                                  topic.entity ? (*m_log)[*topic.entity].name : toQString(topic.owner.name),
                              .before = stateOf(topic, reader, scribe),
                              .isDropped = first >= m_log->standingCount};
        changes[topic].what = titleOf(topic, deeds[index]);
        m_numbers.push_back(changes[topic].number);
        if (const auto* deletion = std::get_if<deed::Delete>(&deeds[index])) {
            for (const Likeness& member : deletion->family.members)
                deleted.insert(member.entity);
        }
    }

    for (std::size_t index = 0; index < deeds.size(); ++index) {
        QString& obstacle = changes[topics[index]].obstacle;
        try {
            if (obstacle.isEmpty())
                scribe.write(deeds[index]);
        } catch (const authoring::Refusal& why) {
            obstacle = toQString(why.what());
        }
    }
    scribe.flush();

    const std::set<TouchedId> foundations = foundationsOf(deeds);
    for (auto& [topic, change] : changes) {
        change.after = stateOf(topic, reader, scribe);
        const bool isMoot = topic.kind != Topic::Kind::Deletion && topic.entity &&
                            deleted.contains(*topic.entity) &&
                            (topic.isMaking() || !scribe.pathOf(*topic.entity));
        if (!isMoot && (change.before != change.after || !change.obstacle.isEmpty()))
            m_changes.push_back(change);
        else if (change.obstacle.isEmpty() && topic.entity && foundations.contains(*topic.entity))
            m_scaffolds.insert(change.number);
    }
}

bool KeepOffer::keep(const std::set<std::size_t>& numbers) const
{
    const bool keepsDropped = numbers.lower_bound(m_log->standingCount) != numbers.end();
    std::vector<const Deed*> deeds;
    for (std::size_t index = 0; index < (keepsDropped ? m_numbers.size() : m_log->standingCount); ++index) {
        if (numbers.contains(m_numbers[index]) || m_scaffolds.contains(m_numbers[index]))
            deeds.push_back(&m_log->deeds[index]);
    }
    const auto needsRoot = [](const Deed* deed) {
        const auto* make = std::get_if<deed::Make>(deed);
        return make && make->text && !make->parent;
    };
    authoring::EntityPath root;
    const Edit findRoot = [&](authoring::SceneWriter& writer) {
        if (std::ranges::any_of(deeds, needsRoot))
            root = m_workspace.scene().requireRoot(writer);
    };
    const Edit write = [&](authoring::SceneWriter& writer) {
        DeedScribe scribe(*m_log, writer, root);
        for (const Deed* deed : deeds)
            scribe.write(*deed);
        scribe.finish();
    };
    return m_workspace.editing().perform(
        "Keep " + counted(std::ssize(numbers), "Change", "Changes") + " from Play", Edits{findRoot, write});
}

} // namespace tidepool
