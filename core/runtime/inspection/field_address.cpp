#include "core/runtime/inspection/field_address.h"

#include "core/base/parse_number.h"
#include "core/ecs/values/list.h"
#include "core/lang/program/place_field.h"
#include "core/runtime/inspection/edges.h"
#include "core/runtime/world/hierarchy.h"

namespace tidepool {

FieldAddress FieldAddress::of(const Program& program, Entity entity, const Type& owner, const FieldPath& path,
                              Entity target)
{
    FieldAddress address{entity, DeclarationName::of(program, owner), {}, target};
    for (const Type* type = &owner; const std::size_t step : path) {
        address.path.push_back(type->isListOrArray() ? std::to_string(step) : type->fields[step].name);
        type = type->isListOrArray() ? type->element : type->fields[step].type;
    }
    return address;
}

std::string FieldAddress::text() const
{
    std::string text = target.isNull() ? owner.name : nameOfEdge(owner.name, target);
    for (const std::string& step : path)
        text += parseNumber<std::size_t>(step) ? "[" + step + "]" : "." + step;
    return text;
}

std::optional<BoundField> BoundField::of(const FieldAddress& address, const Program& program)
{
    BoundField field{address.entity};
    if (address.entity.isNull()) {
        if (const std::optional<SingletonId> singleton = address.owner.singletonIn(program))
            field = {.owner = *singleton, .type = program[*singleton].type};
    } else if (const std::optional<ComponentId> component = address.owner.componentIn(program)) {
        if (!address.target.isNull() && !program[*component].relationship)
            return std::nullopt;
        field.owner = *component;
        field.target = address.target;
        field.type = program[*component].type;
    }
    if (!field.type)
        return std::nullopt;
    for (const std::string& name : address.path) {
        const Type& type = *field.type;
        const std::optional<std::size_t> step =
            type.isListOrArray() ? parseNumber<std::size_t>(name) : type.findField(name);
        if (!step)
            return std::nullopt;
        field.path.push_back(*step);
        field.type = type.isListOrArray() ? type.element : type.fields[*step].type;
    }
    return field;
}

Value BoundField::readFrom(const RunningWorld& world) const
{
    Value component;
    ValueView value;
    if (const auto* id = std::get_if<ComponentId>(&owner))
        value = (component = target.isNull() ? world.storage().get(entity, *id)
                                             : world.storage().relationships().get(entity, *id, target))
                    .view();
    else if (const SingletonId singleton = std::get<SingletonId>(owner);
             world.program()[singleton].world == world.kind())
        value = world.singleton(singleton);
    if (!value.type)
        return {};
    for (const std::size_t step : path) {
        if (!value.type->isListOrArray())
            value = value.field(step);
        else if (const ListReader list(value); step < static_cast<std::size_t>(list.count()))
            value = list[static_cast<int>(step)];
        else
            return {};
    }
    return Value(value);
}

Value placeIn(const RunningWorld& world, Entity entity)
{
    const Program& program = world.program();
    const std::optional<PlaceField> field = placeFieldOf(program, world.storage().componentsOf(entity));
    if (!field)
        return {};
    glm::vec3 place(0);
    if (field->component == program.transform) {
        place = placementOf(world, entity).origin;
    } else {
        const Value component = world.storage().get(entity, field->component);
        const ValueView value = component.view().field(field->field);
        std::memcpy(&place, value.bytes, value.type->size);
    }
    return Value::of(builtin::vector(TypeKind::Float, 3), place);
}

} // namespace tidepool
