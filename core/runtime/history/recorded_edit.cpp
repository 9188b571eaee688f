#include "core/runtime/history/recorded_edit.h"

#include "core/base/overloaded.h"
#include "core/ecs/values/carrying.h"

namespace tidepool {
namespace {

Value carriedIfAny(const Value& value, const Type& type)
{
    return value.type() ? carriedOver(value.view(), type) : Value();
}

std::optional<LiveEdit> settingIn(const Program& program, const RecordedEdit::Part& part)
{
    std::optional<BoundField> field = BoundField::of(part.address, program);
    Value value = field ? carriedIfAny(part.value, *field->type) : Value();
    if (!value.type())
        return std::nullopt;
    if (const auto* component = std::get_if<ComponentId>(&field->owner))
        return edit::SetField{
            {.entity = field->entity}, *component, std::move(field->path), std::move(value), field->target};
    const SingletonId singleton = std::get<SingletonId>(field->owner);
    if (program[singleton].world != code::WorldKind::Match)
        return std::nullopt;
    return edit::SetSingletonField{singleton, std::move(field->path), std::move(value)};
}

std::optional<InspectedComponent> componentIn(const Program& program, const RecordedEdit::Part& part)
{
    const std::optional<ComponentId> component = part.address.owner.componentIn(program);
    if (!component)
        return std::nullopt;
    return InspectedComponent{*component, carriedIfAny(part.value, *program[*component].type)};
}

std::optional<LiveEdit> spawnIn(const Program& program, const RecordedEdit& recorded)
{
    edit::Spawn spawn{.prefab = program.prefabs.find(recorded.prefab),
                      .parent = recorded.parent,
                      .scene = recorded.scene,
                      .pedigree = recorded.pedigree};
    if (!spawn.prefab && !recorded.prefab.empty())
        return std::nullopt;
    for (const RecordedEdit::Part& part : recorded.parts) {
        if (std::optional<InspectedComponent> component = componentIn(program, part))
            spawn.components.push_back(std::move(*component));
    }
    return spawn;
}

} // namespace

RecordedEdit RecordedEdit::of(const LiveEdit& edit, const Program& program)
{
    const auto ofPart = [&](Kind kind, Entity entity, auto owner, const FieldPath& path, const Value& value,
                            Entity target = {}) {
        return RecordedEdit{
            kind, entity, {{FieldAddress::of(program, entity, *program[owner].type, path, target), value}}};
    };
    return std::visit(
        Overloaded{
            [&](const edit::SetField& set) {
                return ofPart(set.target.isNull() ? Kind::Set : Kind::SetEdge, set.entity.entity,
                              set.component, set.path, set.value, set.target);
            },
            [&](const edit::SetSingletonField& set) {
                return ofPart(Kind::Set, {}, set.singleton, set.path, set.value);
            },
            [&](const edit::AddComponent& add) {
                return ofPart(Kind::Add, add.entity.entity, add.component, {}, add.value);
            },
            [&](const edit::RemoveComponent& remove) {
                return ofPart(Kind::Remove, remove.entity.entity, remove.component, {}, {});
            },
            [](const edit::Destroy& destroy) { return RecordedEdit{Kind::Destroy, destroy.entity.entity}; },
            [&](const edit::Spawn& spawn) {
                RecordedEdit recorded{.kind = Kind::Spawn,
                                      .parent = spawn.parent,
                                      .scene = spawn.scene,
                                      .prefab = spawn.prefab ? program.prefabs[*spawn.prefab].name : "",
                                      .pedigree = spawn.pedigree};
                for (const InspectedComponent& each : spawn.components)
                    recorded.parts.push_back(
                        {FieldAddress::of(program, {}, *each.value.type(), {}), each.value});
                return recorded;
            },
            [](const edit::SetParent& link) {
                return RecordedEdit{.kind = Kind::SetParent,
                                    .entity = link.entity.entity,
                                    .parent = link.parent,
                                    .worldPositionStays = link.worldPositionStays};
            },
            [&](const edit::Link& link) {
                RecordedEdit recorded = ofPart(Kind::Link, link.entity.entity, link.relationship, {},
                                               link.edge, targetOfEdge(link.edge.bytes()));
                recorded.place = link.place;
                return recorded;
            },
            [&](const edit::Unlink& edge) {
                return ofPart(Kind::Unlink, edge.entity.entity, edge.relationship, {}, {}, edge.target);
            },
        },
        edit);
}

std::optional<LiveEdit> RecordedEdit::in(const Program& program) const
{
    const EntityRef subject{code::WorldKind::Match, entity};
    switch (kind) {
    case Kind::Set:
    case Kind::SetEdge: return settingIn(program, parts.front());
    case Kind::Destroy: return edit::Destroy{subject};
    case Kind::Spawn: return spawnIn(program, *this);
    case Kind::SetParent: return edit::SetParent{subject, parent, worldPositionStays};
    case Kind::Add:
    case Kind::Remove:
    case Kind::Link:
    case Kind::Unlink: break;
    }
    std::optional<InspectedComponent> component = componentIn(program, parts.front());
    if (!component)
        return std::nullopt;
    if (kind == Kind::Link)
        return edit::Link{subject, component->component, std::move(component->value), place};
    if (kind == Kind::Unlink)
        return edit::Unlink{subject, component->component, parts.front().address.target};
    if (kind == Kind::Add)
        return edit::AddComponent{subject, component->component, std::move(component->value)};
    return edit::RemoveComponent{subject, component->component};
}

} // namespace tidepool
