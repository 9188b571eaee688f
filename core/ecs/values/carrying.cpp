#include "core/ecs/values/carrying.h"

#include "core/ecs/values/carry_plan.h"
#include "core/ecs/values/grid_cells.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/objects/map_object.h"
#include "core/ecs/values/objects/objects.h"

#include <algorithm>
#include <unordered_map>

namespace tidepool {
namespace {

template <class Number>
void widenTo(std::byte* target, ValueView value)
{
    Number number{};
    switch (value.type->kind) {
    case TypeKind::Byte: number = static_cast<Number>(value.as<std::uint8_t>()); break;
    case TypeKind::Int: number = static_cast<Number>(value.as<std::int32_t>()); break;
    case TypeKind::Long: number = static_cast<Number>(value.as<std::int64_t>()); break;
    default: number = static_cast<Number>(value.as<float>());
    }
    std::memcpy(target, &number, sizeof number);
}

void widen(const CarryPlan& plan, std::byte* target, const std::byte* source)
{
    const ValueView value{plan.old, source};
    switch (plan.type->kind) {
    case TypeKind::Int: return widenTo<std::int32_t>(target, value);
    case TypeKind::Long: return widenTo<std::int64_t>(target, value);
    case TypeKind::Float: return widenTo<float>(target, value);
    default: return widenTo<double>(target, value);
    }
}

bool carryEnum(const CarryPlan& plan, std::byte* target, const std::byte* source)
{
    std::optional<std::int32_t> number = numberOfEnum({plan.old, source});
    if (const auto member = plan.members.find(*number); member != plan.members.end())
        number = member->second;
    // A narrower enum takes the low bytes.
    if (number)
        std::memcpy(target, &*number, plan.type->size);
    return number.has_value();
}

/// An old container, and the plan that it is carried by.
struct Crate {
    const CarryPlan* plan;
    const HeapObject* object;

    bool operator==(const Crate&) const = default;
};

struct CrateHash {
    std::size_t operator()(const Crate& crate) const { return std::hash<const HeapObject*>()(crate.object); }
};

/// Visits the containers that are stored in place in a value, and are to be carried.
template <class Visit>
void forEachCrate(const CarryPlan& plan, const std::byte* value, const Visit& visit)
{
    if (plan.old->isPlain)
        return;
    if (plan.way == CarryPlan::Way::Container && objectAt(value)) {
        visit(Crate{&plan, objectAt(value)});
    } else if (plan.way == CarryPlan::Way::Record) {
        for (const CarryPlan::FieldStep& field : plan.fields)
            forEachCrate(*field.plan, value + field.oldOffset, visit);
    } else if (plan.way == CarryPlan::Way::Array) {
        for (std::size_t index = 0; index < plan.old->length; ++index)
            forEachCrate(*plan.element, value + index * plan.old->element->size, visit);
    }
}

} // namespace

class Carrier::Work {
public:
    CarryPlans plans;

    bool carry(const CarryPlan& plan, std::byte* target, const std::byte* source)
    {
        switch (plan.way) {
        case CarryPlan::Way::Impossible: return false;
        case CarryPlan::Way::Verbatim: assignValue(*plan.type, target, source); break;
        case CarryPlan::Way::Widen: widen(plan, target, source); break;
        case CarryPlan::Way::Enum: return carryEnum(plan, target, source);
        case CarryPlan::Way::Record: carryRecord(plan, target, source); break;
        case CarryPlan::Way::Array: carryArray(plan, target, source); break;
        case CarryPlan::Way::Container:
            assignValue(*plan.type, target,
                        objectAt(source) ? carried({&plan, objectAt(source)}).bytes() : source);
            break;
        }
        return true;
    }

private:
    void carryRecord(const CarryPlan& plan, std::byte* target, const std::byte* source)
    {
        assignValue(*plan.type, target, plan.defaults.bytes());
        if (plan.type->kind == TypeKind::Optional && !ValueView{plan.old, source}.field(0).as<bool>())
            return;
        for (const CarryPlan::FieldStep& field : plan.fields)
            carry(*field.plan, target + field.offset, source + field.oldOffset);
    }

    void carryArray(const CarryPlan& plan, std::byte* target, const std::byte* source)
    {
        assignValue(*plan.type, target, plan.defaults.bytes());
        for (std::size_t index = 0; index < std::min(plan.old->length, plan.type->length); ++index)
            carry(*plan.element, target + index * plan.type->element->size,
                  source + index * plan.old->element->size);
    }

    /// Containers may be nested a million deep. So the innermost are carried first, and each outer one
    /// finds its items done.
    const Value& carried(Crate outermost)
    {
        if (const auto done = m_done.find(outermost); done != m_done.end())
            return done->second;
        std::vector<std::pair<Crate, bool>> steps{{outermost, false}};
        while (!steps.empty()) {
            const auto [crate, isOpened] = steps.back();
            steps.pop_back();
            if (m_done.contains(crate))
                continue;
            if (isOpened || !canHoldObjects(*crate.object)) {
                m_done.emplace(crate, rebuilt(crate));
                continue;
            }
            steps.emplace_back(crate, true);
            const CarryPlan& items = *crate.plan->element;
            forEachItem(*crate.object, [&](const Type& type, const std::byte* item) {
                if (&type == items.old)
                    forEachCrate(items, item, [&](Crate inner) { steps.emplace_back(inner, false); });
            });
        }
        return m_done.at(outermost);
    }

    Value rebuilt(Crate crate)
    {
        const CarryPlan& plan = *crate.plan;
        const ValueView old{plan.old, reinterpret_cast<const std::byte*>(&crate.object)};
        Value container = Value::zero(*plan.type);
        if (plan.element->isVerbatim() && (!plan.key || plan.key->isVerbatim()))
            (objectAt(container.bytes()) = copyContainer(*crate.object))->type = plan.type;
        else if (plan.type->kind == TypeKind::List)
            fillList(plan, container.bytes(), old);
        else if (plan.type->kind == TypeKind::Grid)
            fillGrid(plan, container.bytes(), old);
        else
            fillMap(plan, container.bytes(), old);
        return container;
    }

    void fillList(const CarryPlan& plan, std::byte* list, ValueView value)
    {
        ListWriter writer(*plan.type, list);
        const ListReader old(value);
        writer.resize(old.count());
        for (int index = 0; index < writer.count(); ++index)
            carry(*plan.element, writer.element(index), old[index].bytes);
    }

    void fillMap(const CarryPlan& plan, std::byte* map, ValueView value)
    {
        auto* object = new MapObject(*plan.type);
        objectAt(map) = object;
        MapWriter writer(*plan.type, map);
        Value key = Value::zero(*plan.type->key);
        const MapReader old(value);
        std::int64_t cursor = 0;
        while (const std::optional<MapEntry> entry = old.next(cursor)) {
            // A task may be waiting inside a loop over the map.
            object->skipToSerial(cursor - 1);
            if (!carry(*plan.key, key.bytes(), entry->key.bytes))
                continue;
            if (!entry->value.type)
                writer.add(key.bytes());
            else if (std::byte* item = writer.claim(key.bytes()))
                carry(*plan.element, item, entry->value.bytes);
        }
        object->skipToSerial(static_cast<const MapObject*>(objectAt(value.bytes))->nextSerial());
    }

    void fillGrid(const CarryPlan& plan, std::byte* grid, ValueView value)
    {
        GridWriter writer(*plan.type, grid);
        writer.reset(GridReader(value).size());
        forEachStoredCell(value, [&](GridPoint position, ValueView old) {
            if (std::byte* cell = writer.claim(position))
                carry(*plan.element, cell, old.bytes);
        });
    }

    std::unordered_map<Crate, Value, CrateHash> m_done;
};

Carrier::Carrier() : m_work(std::make_unique<Work>()) {}

Carrier::~Carrier() = default;

bool Carrier::carry(std::byte* target, ValueView value, const Type& type)
{
    return m_work->carry(m_work->plans.between(*value.type, type), target, value.bytes);
}

Value carriedOver(ValueView value, const Type& type)
{
    if (value.type == &type)
        return Value(value);
    Value carried = Value::zero(type);
    return Carrier().carry(carried.bytes(), value, type) ? carried : Value();
}

void carryInto(std::byte* target, ValueView value, const Type& type)
{
    if (const Value carried = carriedOver(value, type); target && carried.type())
        assignValue(type, target, carried.bytes());
}

} // namespace tidepool
