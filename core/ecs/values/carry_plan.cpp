#include "core/ecs/values/carry_plan.h"

#include <algorithm>

namespace tidepool {
namespace {

void planEnum(CarryPlan& plan)
{
    bool isSame = plan.old->size == plan.type->size;
    for (const Enumerator& member : plan.old->enumerators) {
        const auto namesake = std::ranges::find(plan.type->enumerators, member.name, &Enumerator::name);
        const auto number =
            namesake == plan.type->enumerators.end() ? std::nullopt : std::optional(namesake->value);
        plan.members.try_emplace(member.value, number);
        isSame = isSame && number == member.value;
    }
    plan.way = isSame ? CarryPlan::Way::Verbatim : CarryPlan::Way::Enum;
}

} // namespace

bool areVersionsOfOneType(const Type& old, const Type& type)
{
    // The kinds of number are listed from narrow to wide.
    if (old.kind != type.kind)
        return type.kind <= TypeKind::Double && old.kind >= TypeKind::Byte && old.kind < type.kind;
    if (type.kind == TypeKind::Struct || type.kind == TypeKind::Enum)
        return old.name == type.name;
    if (type.kind != TypeKind::Array && old.length != type.length)
        return false;
    return (!type.element || areVersionsOfOneType(*old.element, *type.element)) &&
           (!type.key || areVersionsOfOneType(*old.key, *type.key));
}

const CarryPlan& CarryPlans::between(const Type& old, const Type& type)
{
    // A type that holds itself meets its own plan here, unfinished, and only keeps the address.
    const auto [known, isNew] = m_plans.try_emplace({&old, &type}, CarryPlan{&old, &type});
    CarryPlan& plan = known->second;
    if (!isNew || !areVersionsOfOneType(old, type))
        return plan;

    using Way = CarryPlan::Way;
    if (&old == &type) {
        plan.way = Way::Verbatim;
    } else if (type.isRecord()) {
        planRecord(plan);
    } else if (type.kind == TypeKind::Enum) {
        planEnum(plan);
    } else if (type.kind == TypeKind::Array) {
        plan.way = Way::Array;
        plan.defaults = Value::defaultOf(type);
        plan.element = &between(*old.element, *type.element);
        if (plan.element->isVerbatim() && old.length == type.length)
            plan.way = Way::Verbatim;
    } else if (type.isOnHeap() && type.kind != TypeKind::Text) {
        plan.way = Way::Container;
        plan.element = &between(*old.element, *type.element);
        plan.key = type.key ? &between(*old.key, *type.key) : nullptr;
    } else {
        plan.way = old.kind == type.kind ? Way::Verbatim : Way::Widen;
    }
    return plan;
}

void CarryPlans::planRecord(CarryPlan& plan)
{
    plan.way = CarryPlan::Way::Record;
    plan.defaults = Value::defaultOf(*plan.type);
    for (const Field& field : plan.type->fields) {
        if (const std::optional<std::size_t> index = plan.old->findField(field.name)) {
            const Field& old = plan.old->fields[*index];
            plan.fields.push_back({&between(*old.type, *field.type), old.offset, field.offset});
        }
    }
    const auto staysPut = [](const CarryPlan::FieldStep& step) {
        return step.plan->isVerbatim() && step.oldOffset == step.offset;
    };
    if (plan.fields.size() == plan.type->fields.size() && plan.fields.size() == plan.old->fields.size() &&
        plan.old->size == plan.type->size && std::ranges::all_of(plan.fields, staysPut))
        plan.way = CarryPlan::Way::Verbatim;
}

} // namespace tidepool
