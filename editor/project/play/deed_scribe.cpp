#include "editor/project/play/deed_scribe.h"

#include "core/authoring/code/singleton_edits.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/clipboard.h"
#include "core/authoring/scenes/deletion.h"
#include "core/authoring/scenes/edge_edits.h"
#include "core/authoring/scenes/value_edits.h"
#include "core/ecs/values/carrying.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/values/handle_replacing.h"
#include "core/ecs/values/handles.h"
#include "core/runtime/inspection/live_edits.h"
#include "editor/project/scene/places.h"

namespace tidepool {
namespace {

using authoring::EntityPath;
using authoring::Refusal;

std::optional<Value> findWrittenEdge(const authoring::SceneReader& reader, const authoring::Node& source,
                                     ComponentId relationship, const EntityPath& target)
{
    for (authoring::AuthoredEdge& edge : edgesOf(reader, source)) {
        if (edge.component.id == relationship && edge.target == target)
            return std::move(edge.component.value);
    }
    return std::nullopt;
}

} // namespace

DeedScribe::DeedScribe(const DeedLog& log, authoring::SceneWriter& writer, EntityPath root)
    : m_log(log), m_writer(writer), m_reader(writer.reader()), m_root(std::move(root))
{
    for (std::uint32_t index = 0; index < log.touched.size(); ++index) {
        if (const std::optional<EntityPath>& path = log.touched[index].path)
            m_paths[TouchedId{index}] = *path;
    }
}

void DeedScribe::write(const Deed& deed)
{
    std::visit([this](const auto& each) { write(each); }, deed);
}

void DeedScribe::finish()
{
    flush();
    for (const auto& [singleton, value] : m_defaults)
        setSingletonDefaults(m_writer, singleton, value.view());
}

std::optional<EntityPath> DeedScribe::pathOf(TouchedId entity) const
{
    const auto found = m_paths.find(entity);
    return found == m_paths.end() ? std::nullopt : std::optional(found->second);
}

Value DeedScribe::defaultsOf(SingletonId singleton) const
{
    const auto found = m_defaults.find(singleton);
    return found == m_defaults.end() ? Value::defaultOf(*m_reader.program()[singleton].type) : found->second;
}

void DeedScribe::write(const deed::Set& set)
{
    // Any handle tells a component from a singleton.
    const FieldAddress address{set.field.entity ? temporaryEntity(0) : Entity(), set.field.owner,
                               set.field.path};
    const std::optional<BoundField> field = BoundField::of(address, m_reader.program());
    if (!field)
        throw Refusal("The code no longer has {}.", address.text());
    if (set.field.target)
        return writePayload(set, *field);

    begin(Batch::Values);
    if (const auto* singleton = std::get_if<SingletonId>(&field->owner)) {
        // This refuses a singleton that is not the game's to change.
        singletonDefaultTexts(m_reader, *singleton);
        Value defaults = defaultsOf(*singleton);
        const NameScope scope;
        assign(defaults, field->path, *field->type, set.after, {m_reader.vocabulary(), scope});
        m_defaults[*singleton] = std::move(defaults);
        return;
    }
    const authoring::Node node = require(*set.field.entity);
    const std::pair key(node.path(), std::get<ComponentId>(field->owner));
    if (!m_values.contains(key)) {
        std::optional<authoring::AuthoredComponent> written = m_reader.componentOf(node, key.second);
        if (!written)
            throw Refusal("In the scene, {} has no {}.", node.path().name(), address.owner.name);
        m_values[key] = std::move(written->value);
    }
    if (m_values[key].type()->fields[field->path.front()].attributes.local)
        throw Refusal("'{}' is a local field, which a scene cannot set.", address.path.front());
    assign(m_values[key], field->path, *field->type, set.after,
           m_writer.literalsAt(node.source(), node.path()));
}

void DeedScribe::assign(Value& owner, const FieldPath& path, const Type& type, const HeldValue& held,
                        const authoring::LiteralWriter& literals) const
{
    Value part = carriedOver(held.value.view(), type);
    if (!part.type())
        throw Refusal("The field is a {} now.", type.name);
    std::map<Entity, Entity> handles;
    visitEntities(part.view(), [&](Entity handle) {
        const auto target = held.targets.find(handle);
        handles[handle] =
            target == held.targets.end() ? Entity() : m_reader.handleOf(require(target->second).path());
    });
    replaceHandles(part, handles);

    Value after = owner;
    if (!assignAtPath(*after.type(), after.bytes(), path, part))
        throw Refusal("That item of the list came to be while the game played.");
    literals.write(after.view().field(path.front()));
    owner = std::move(after);
}

void DeedScribe::write(const deed::Equip& equip)
{
    begin(Batch::Components);
    const ComponentId id = requireComponent(equip.component);
    if (m_equipped.contains({equip.entity, id}))
        flush();
    const authoring::Node node = require(equip.entity);
    if (equip.adds)
        addComponent(m_writer, node, id);
    else if (const std::optional<authoring::AuthoredComponent> written = m_reader.componentOf(node, id))
        removeComponent(m_writer, node, *written);
    m_equipped.insert({equip.entity, id});
}

void DeedScribe::write(const deed::Make& make)
{
    if (const std::optional<TouchedId> top = make.members.front().original) {
        begin(Batch::Single);
        const EntityPath original = require(*top).path();
        const EntityPath copy = duplicateEntities(m_writer, {&original, 1}).front();
        for (const deed::Make::Member& member : make.members) {
            if (const std::optional<EntityPath> path = pathOf(*member.original);
                path && original.holds(*path))
                m_paths[member.entity] = path->carriedAlong(original, copy);
        }
        return;
    }
    if (m_pasted != make.text) {
        begin(Batch::Single);
        m_pastedTops = pasteEntities(m_writer, {requireParent(make.parent)}, *make.text);
        m_unclaimed = {m_pastedTops.begin(), m_pastedTops.end()};
        m_pasted = make.text;
    }
    const EntityPath& top = m_pastedTops[make.block];
    m_unclaimed.erase(top);
    for (const deed::Make::Member& member : make.members)
        m_paths[member.entity] = EntityPath{{}, member.names}.carriedAlong({}, top);
}

void DeedScribe::write(const deed::Delete& deletion)
{
    begin(Batch::Deletions);
    const authoring::Node node = require(deletion.entity);
    requireOwnEntity(node, "delete");
    m_doomed.push_back(node.path());
    std::erase_if(m_paths, [&](const auto& entry) { return node.path().holds(entry.second); });
}

void DeedScribe::write(const deed::Reparent& link)
{
    begin(Batch::Single);
    const EntityPath from = require(link.entity).path();
    const EntityPath parent = link.after.parent ? requireParent(link.after.parent) : EntityPath{from.prefab};
    if (parent.prefab != from.prefab)
        throw Refusal("{} is in another scene than {}.", parent.name(), from.name());
    if (parent == from.parent())
        return;
    const EntityPath to = reparentInPlace(m_writer, {&from, 1}, {parent}).front();
    for (auto& [entity, path] : m_paths) {
        if (from.holds(path))
            path = path.carriedAlong(from, to);
    }
}

void DeedScribe::write(const deed::Relink& moved)
{
    const ComponentId id = requireComponent(moved.edge.relationship);
    const std::optional<authoring::Node> source = beginEdge(moved.entity, id);
    if (!source)
        return;
    // The edge that went may be one that code made.
    const std::optional<EntityPath> from = moved.before ? pathOf(*moved.before) : std::nullopt;
    const bool isWritten = from && findWrittenEdge(m_reader, *source, id, *from);
    if (moved.after && isWritten)
        authoring::retarget(m_writer, *source, id, *from, require(*moved.after).path());
    else if (moved.after)
        authoring::link(m_writer, *source, id, require(*moved.after).path());
    else if (isWritten)
        authoring::unlink(m_writer, *source, id, *from);
}

void DeedScribe::writePayload(const deed::Set& set, const BoundField& field)
{
    const ComponentId id = std::get<ComponentId>(field.owner);
    const std::optional<authoring::Node> source = beginEdge(*set.field.entity, id);
    if (!source)
        return;
    const EntityPath target = require(*set.field.target).path();
    std::optional<Value> edge = findWrittenEdge(m_reader, *source, id, target);
    if (!edge)
        throw Refusal("In the scene, {} has no {} to {}.", source->path().name(), set.field.owner.name,
                      target.name());
    const authoring::LiteralWriter literals = m_writer.literalsAt(source->source(), source->path());
    assign(*edge, field.path, *field.type, set.after, literals);
    const std::size_t index = field.path.front();
    const ValueView value = edge->view().field(index);
    if (areIdentical(value, inheritedEdgeOf(m_reader, *source, id, target).view().field(index)))
        revertEdgeField(m_writer, *source, id, target, set.field.path.front());
    else
        setEdgeFieldText(m_writer, *source, id, target, index, literals.write(value));
}

std::optional<authoring::Node> DeedScribe::beginEdge(TouchedId source, ComponentId relationship)
{
    const Program::Component& declared = m_reader.program()[relationship];
    if (!declared.relationship)
        throw Refusal("{} is no longer a relationship.", declared.type->name);
    // What the user made is kept or dropped whole, so it is kept without them.
    if (declared.relationship->isTransient && m_log[source].isByUser)
        return std::nullopt;
    if (declared.relationship->isTransient)
        throw Refusal("{} is transient, so its edges are not saved.", declared.type->name);
    begin(Batch::Edges);
    if (m_equipped.contains({source, relationship}))
        flush();
    m_equipped.insert({source, relationship});
    return require(source);
}

void DeedScribe::endPaste()
{
    m_pasted.reset();
    if (const std::set<EntityPath> unclaimed = std::exchange(m_unclaimed, {}); !unclaimed.empty())
        deleteEntities(m_writer, std::vector(unclaimed.begin(), unclaimed.end()));
}

void DeedScribe::begin(Batch batch)
{
    endPaste();
    if (std::exchange(m_batch, batch) != batch)
        flush();
}

void DeedScribe::flush()
{
    endPaste();
    for (const auto& [key, value] : std::exchange(m_values, {})) {
        const authoring::Node node = m_writer.require(key.first);
        if (key.second == m_reader.program().transform)
            setAuthoredTransformReadably(m_writer, node, value.view().as<prelude::Transform>());
        else
            setComponent(m_writer, node, key.second, value.view());
    }
    m_equipped.clear();
    m_writer.flush();
    if (m_doomed.empty())
        return;
    std::vector<EntityPath> doomed = std::exchange(m_doomed, {});
    const authoring::Deletion deletion = foreseeDeletion(m_reader, doomed, authoring::Cascading::Yes);
    for (const authoring::AuthoredLink& link : deletion.cascades)
        doomed.push_back(link.source);
    deleteEntities(m_writer, doomed);
    if (!deletion.cascades.empty())
        std::erase_if(m_paths, [&](const auto& entry) { return !m_reader.find(entry.second); });
}

authoring::Node DeedScribe::require(TouchedId entity) const
{
    if (const std::optional<EntityPath> path = pathOf(entity))
        return m_writer.require(*path);
    const Touched& touched = m_log[entity];
    if (touched.path || touched.isByUser)
        throw Refusal("That takes {}, which is not in the scene.", touched.name.toStdString());
    throw Refusal("Code spawned {}, so it is in no scene's file.", touched.name.toStdString());
}

EntityPath DeedScribe::requireParent(std::optional<TouchedId> parent) const
{
    return parent ? require(*parent).path() : m_root;
}

ComponentId DeedScribe::requireComponent(const DeclarationName& name) const
{
    if (const std::optional<ComponentId> id = name.componentIn(m_reader.program()))
        return *id;
    throw Refusal("The code no longer has {}.", name.name);
}

} // namespace tidepool
