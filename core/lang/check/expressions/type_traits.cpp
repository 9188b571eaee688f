#include "core/lang/check/expressions/type_traits.h"

#include <unordered_set>

namespace tidepool::checker {

const Type& boolType()
{
    return builtin::type(TypeKind::Bool);
}

const Type& intType()
{
    return builtin::type(TypeKind::Int);
}

const Type& floatType()
{
    return builtin::type(TypeKind::Float);
}

const Type& textType()
{
    return builtin::type(TypeKind::Text);
}

const Type& entityType(code::WorldKind world)
{
    return builtin::type(world == code::WorldKind::Local ? TypeKind::LocalEntity : TypeKind::Entity);
}

bool isInteger(const Type& type)
{
    return type.kind == TypeKind::Byte || type.kind == TypeKind::Int || type.kind == TypeKind::Long;
}

bool isNumber(const Type& type)
{
    return isInteger(type) || type.isFloating() || type.kind == TypeKind::Char;
}

bool isKeyType(const Type& type)
{
    return type.kind == TypeKind::Text ||
           (type.isScalar() && !type.isFloating() && type.kind != TypeKind::Bool);
}

bool hasEquality(const Type& type)
{
    return type.isScalar() || type.kind == TypeKind::Text || type.kind == TypeKind::Vector ||
           type.kind == TypeKind::Color;
}

const Type& laneType(const Type& type)
{
    const bool hasLanes = type.kind >= TypeKind::Vector && type.kind <= TypeKind::Rect;
    return hasLanes ? *type.leaves.front().type : type;
}

std::uint32_t laneCount(const Type& type)
{
    return &laneType(type) == &type ? 1 : static_cast<std::uint32_t>(type.leaves.size());
}

const Type& withoutArrays(const Type& type)
{
    const Type* inner = &type;
    while (inner->kind == TypeKind::Array)
        inner = inner->element;
    return *inner;
}

const Type* findWithin(const Type& type, bool (*test)(const Type&))
{
    if (type.kind <= TypeKind::Rect || type.kind == TypeKind::Text)
        return test(type) ? &type : nullptr;
    std::unordered_set<const Type*> seen{&type};
    std::vector<const Type*> pending{&type};
    const auto reach = [&](const Type* part) {
        if (part && seen.insert(part).second)
            pending.push_back(part);
    };
    while (!pending.empty()) {
        const Type& next = *pending.back();
        pending.pop_back();
        if (test(next))
            return &next;
        reach(next.element);
        reach(next.key);
        for (const Field& field : next.fields)
            reach(field.type);
    }
    return nullptr;
}

bool holdsLocalEntity(const Type& type)
{
    return findWithin(type, [](const Type& part) { return part.kind == TypeKind::LocalEntity; }) != nullptr;
}

code::WorldKind usualWorldOf(const TypeSymbol& component)
{
    const bool isLocal = component.isComponent() && (component.isLocal || holdsLocalEntity(*component.type));
    return isLocal ? code::WorldKind::Local : code::WorldKind::Match;
}

} // namespace tidepool::checker
