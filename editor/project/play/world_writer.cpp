#include "editor/project/play/world_writer.h"

#include "core/authoring/refusal.h"
#include "core/ecs/values/carrying.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/values/handles.h"
#include "core/runtime/inspection/edges.h"
#include "core/runtime/inspection/live_edits.h"
#include "editor/project/play/families.h"
#include "editor/project/play/held_edges.h"
#include "editor/project/play/repeating.h"

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

using authoring::Refusal;

/// Whether one leads through the other.
bool overlap(const std::vector<std::string>& left, const std::vector<std::string>& right)
{
    const auto [inLeft, inRight] = std::ranges::mismatch(left, right);
    return inLeft == left.end() || inRight == right.end();
}

} // namespace

WorldWriter::WorldWriter(TouchedWorld& world, std::vector<Deed> lastTry) : m_world(world)
{
    for (Deed& deed : lastTry) {
        auto& set = std::get<deed::Set>(deed);
        m_lastTry.emplace(std::move(set.field), std::move(set.before));
    }
}

Value WorldWriter::componentOf(EntityRef entity, ComponentId component)
{
    Value value = homeOf(entity) ? homeOf(entity)->storage().get(entity.entity, component) : Value();
    if (!value.type())
        return value;
    const TouchedField whole{m_world.touch(entity), DeclarationName::of(program(), *value.type())};
    for (auto tried = m_lastTry.lower_bound(whole);
         tried != m_lastTry.end() && tried->first.entity == whole.entity && tried->first.owner == whole.owner;
         ++tried) {
        if (const auto bound = BoundField::of({entity.entity, whole.owner, tried->first.path}, program()))
            assignAtPath(*value.type(), value.bytes(), bound->path,
                         m_world.release(tried->second, *bound->type));
    }
    return value;
}

void WorldWriter::set(code::WorldKind world, const FieldAddress& address, ValueView value)
{
    TouchedField field{m_world.touch({world, address.entity}), address.owner, address.path};
    if (!address.target.isNull())
        field.target = m_world.touchTarget({world, address.target});
    if (!field.entity && !address.entity.isNull())
        return;
    for (auto tried = m_lastTry.lower_bound({field.entity, field.owner});
         tried != m_lastTry.end() && tried->first.entity == field.entity &&
         tried->first.owner == field.owner;) {
        if (tried->first == field || tried->first.target != field.target ||
            !overlap(tried->first.path, field.path)) {
            ++tried;
        } else {
            m_world.write(tried->first, tried->second);
            tried = m_lastTry.erase(tried);
        }
    }

    const auto tried = m_lastTry.find(field);
    deed::Set set{field, tried != m_lastTry.end() ? tried->second : m_world.hold(m_world.read(field))};
    if (!set.before.value.type())
        return;
    set.after = m_world.hold(carriedOver(value, *set.before.value.type()));
    if (areIdenticalOrNone(set.before.value, set.after.value) || !m_world.write(field, set.after))
        return;
    m_lastTry.erase(field);
    m_deeds.emplace_back(std::move(set));
}

void WorldWriter::setDifferences(code::WorldKind world, const FieldAddress& address, ValueView from,
                                 ValueView to)
{
    const Type& type = *to.type;
    const bool hasSeparateParts =
        type.kind == TypeKind::Vector || (type.kind == TypeKind::Struct && !type.isAssetHandle);
    if (!hasSeparateParts) {
        if (!areIdentical(from, to))
            set(world, address, to);
        return;
    }
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        FieldAddress part = address;
        part.path.push_back(type.fields[index].name);
        setDifferences(world, part, from.field(index), to.field(index));
    }
}

void WorldWriter::addComponent(EntityRef entity, ComponentId component)
{
    equip(entity, component, true);
}

void WorldWriter::removeComponent(EntityRef entity, ComponentId component)
{
    equip(entity, component, false);
}

void WorldWriter::equip(EntityRef entity, ComponentId component, bool adds)
{
    if (!homeOf(entity) || homeOf(entity)->storage().has(entity.entity, component) == adds)
        return;
    const Type& type = *program()[component].type;
    deed::Equip equip{*m_world.touch(entity), DeclarationName::of(program(), type), adds};
    if (program()[component].isScene)
        throw Refusal("{} is a scene, which only Scene.Load and Scene.Unload can make come and go.",
                      type.name);
    if (!equipWith(m_world, equip, adds))
        throw Refusal("{} is local, so an entity of the match cannot have it.", type.name);
    m_deeds.emplace_back(std::move(equip));
}

void WorldWriter::place(std::span<const Newcomer> newcomers, EntityRef parent, Entity scene)
{
    std::vector<TouchedId> ids;
    for (const Newcomer& newcomer : newcomers) {
        for (const Newcomer::Member& member : newcomer.members)
            ids.push_back(
                m_world.roster().add({.name = member.name, .world = parent.world, .isByUser = true}));
    }
    const auto hold = [&](const DeclarationName& name, const Value& value) {
        const std::optional<ComponentId> id = name.componentIn(program());
        if (!id)
            throw Refusal("The game that runs has no {} yet. Save the code to reload it.", name.name);
        HeldValue held = m_world.hold(carriedOver(value.view(), *program()[*id].type));
        visitEntities(held.value.view(), [&](Entity handle) {
            if (handle.isTemporary())
                held.targets[handle] = ids[handle.slot()];
        });
        return held;
    };

    const std::size_t firstDeed = m_deeds.size();
    auto id = ids.begin();
    for (const Newcomer& newcomer : newcomers) {
        deed::Make make{
            .text = newcomer.text, .block = m_deeds.size() - firstDeed, .parent = m_world.touch(parent)};
        std::map<authoring::Names, TouchedId> byNames;
        for (const Newcomer::Member& member : newcomer.members) {
            Likeness likeness{*id++, make.parent, m_world.touch({parent.world, scene}), member.pedigree};
            if (!member.names.empty())
                likeness.parent = byNames.at({member.names.begin(), member.names.end() - 1});
            for (const auto& [name, value] : member.components)
                likeness.components[name] = hold(name, value);
            std::map<DeclarationName, std::uint32_t> edgeCounts;
            for (const auto& [name, edge] : member.edges) {
                const Entity target = targetOfEdge(edge.bytes());
                if (const std::optional<TouchedId> known =
                        target.isTemporary() ? ids[target.slot()] : m_world.touch({parent.world, target}))
                    likeness.edges.push_back(
                        {name, *known, hold(name, withTarget(edge, {})), edgeCounts[name]++});
            }
            byNames[member.names] = likeness.entity;
            make.members.push_back({likeness.entity, member.names});
            make.family.members.push_back(std::move(likeness));
        }
        const bool isSpawned = spawnFamily(m_world, make.family, Spawning::Fresh);
        m_deeds.emplace_back(std::move(make));
        if (!isSpawned)
            throw Refusal("The running game did not take {}.", newcomer.members.front().name.toStdString());
    }
    for (const Deed& deed : std::span(m_deeds).subspan(firstDeed))
        linkToLaterArrivals(m_world, std::get<deed::Make>(deed).family);
}

void WorldWriter::duplicate(std::span<const EntityRef> entities)
{
    const std::size_t firstDeed = m_deeds.size();
    for (const EntityRef top : topmostOf(entities, "duplicated")) {
        if (!homeOf(top))
            continue;
        deed::Make make{.family = familyUnder(m_world, top, Kinship::Descendants)};
        std::map<TouchedId, TouchedId> copies;
        for (Likeness& member : make.family.members) {
            const Touched original = m_world.roster()[member.entity];
            // Only one entity can be the one that a scene's file speaks of.
            if (m_world.isOfSceneFile(m_world.find(member.entity)))
                member.pedigree = {};
            copies[member.entity] =
                m_world.roster().add({.name = original.name, .world = original.world, .isByUser = true});
            make.members.push_back({.entity = copies[member.entity], .original = member.entity});
        }
        const auto toCopy = [&](TouchedId& id) { id = copies.contains(id) ? copies[id] : id; };
        for (Likeness& member : make.family.members) {
            toCopy(member.entity);
            if (member.parent)
                toCopy(*member.parent);
            for (auto& [name, held] : member.components) {
                for (auto& [handle, target] : held.targets)
                    toCopy(target);
            }
            for (HeldEdge& edge : member.edges) {
                toCopy(edge.target);
                for (auto& [handle, target] : edge.payload.targets)
                    toCopy(target);
            }
        }
        if (spawnFamily(m_world, make.family, Spawning::Exact))
            m_deeds.emplace_back(std::move(make));
    }
    linkAmongCopies(std::span(m_deeds).subspan(firstDeed));
}

void WorldWriter::destroy(std::span<const EntityRef> entities)
{
    for (const EntityRef top : topmostOf(entities, "deleted")) {
        if (!homeOf(top))
            continue;
        const World& storage = homeOf(top)->storage();
        m_cascadedCount += storage.dependantsOf(top.entity).size() - storage.descendantsOf(top.entity).size();
        if (deed::Delete deletion{*m_world.touch(top)}; takeAway(m_world, deletion.entity, deletion.family))
            m_deeds.emplace_back(std::move(deletion));
    }
}

void WorldWriter::reparent(std::span<const EntityRef> entities, std::optional<EntityRef> parent)
{
    for (const EntityRef entity : topmostOf(entities, "given a parent")) {
        const RunningWorld& home = *homeOf(entity);
        const auto side = [&] {
            return deed::Reparent::Side{m_world.touch({entity.world, home.storage().parentOf(entity.entity)}),
                                        home.storage().get(entity.entity, program().transform)};
        };
        if (parent && parent->world != entity.world)
            throw Refusal("A local entity and one of the match cannot be parent and child.");
        // What a scene's file makes is under that scene's root, and what code spawns need be under nothing.
        const Entity scene = home.storage().sceneOf(entity.entity);
        const Entity top = !scene.isNull() && home.provenanceOf(scene).authored ? scene : Entity();
        const Entity wanted = parent ? parent->entity : top;
        if (wanted == entity.entity || wanted == home.storage().parentOf(entity.entity))
            continue;
        if (home.storage().checkParent(entity.entity, wanted) == Linking::WouldFormCycle)
            throw Refusal("{} cannot go under itself.", nameOf(entity));
        deed::Reparent link{*m_world.touch(entity), side()};
        if (!m_world.apply(edit::SetParent{entity, wanted}))
            throw Refusal("{} cannot keep its place under a parent that is gone or scaled to nothing.",
                          nameOf(entity));
        link.after = side();
        m_deeds.emplace_back(std::move(link));
    }
}

std::vector<Deed> WorldWriter::finish() &&
{
    for (const auto& [field, before] : m_lastTry)
        m_world.write(field, before);
    return std::move(m_deeds);
}

std::vector<EntityRef> WorldWriter::topmostOf(std::span<const EntityRef> entities,
                                              std::string_view verb) const
{
    const std::set<EntityRef> all(entities.begin(), entities.end());
    std::vector<EntityRef> tops;
    for (const EntityRef entity : entities) {
        const RunningWorld* home = homeOf(entity);
        if (!home)
            continue;
        if (home->isScene(entity.entity))
            throw Refusal("A scene cannot be {}.", verb);
        Entity above = home->storage().parentOf(entity.entity);
        while (!above.isNull() && !all.contains({entity.world, above}))
            above = home->storage().parentOf(above);
        if (above.isNull())
            tops.push_back(entity);
    }
    return tops;
}

std::string WorldWriter::nameOf(EntityRef entity)
{
    return m_world.roster()[*m_world.touch(entity)].name.toStdString();
}

} // namespace tidepool
