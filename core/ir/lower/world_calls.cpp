#include "core/ir/lower/calls.h"
#include "core/ir/lower/edge_reads.h"
#include "core/ir/lower/expressions.h"
#include "core/ir/lower/local_fields.h"
#include "core/ir/lower/paths.h"

namespace tidepool::ir {
namespace {

/// Calls one of the helpers that take a world, an entity and a component.
struct ComponentHelper {
    Lowering& lowering;
    ComponentId component;
    Place entity;
    SourceRange range;

    void operator()(const char* symbol, std::optional<Argument> value, std::optional<Place> result = {}) const
    {
        Builder& build = lowering.build;
        const auto world =
            entity.type->kind == TypeKind::LocalEntity ? code::WorldKind::Local : code::WorldKind::Match;
        Call call{
            .callee = symbol,
            .arguments = {byValue(build.integer(builtin::type(TypeKind::Byte), static_cast<int>(world))),
                          byValue(entity), byValue(build.int32(static_cast<int>(component)))},
            .result = result,
            .range = lowering.blamed(range),
            .mayFault = !result,
            .readsWorld = result.has_value()};
        if (value)
            call.arguments.push_back(*value);
        build.emit(std::move(call));
    }

    // Relationships, and values that own text or containers, are left to the helpers.

    bool isRelationship() const { return lowering.program[component].relationship.has_value(); }
    bool isPlain() const { return !isRelationship() && lowering.program[component].type->isPlain; }

    Lookup lookup(Place found, std::optional<Place> value = {}, bool isPrevious = false) const
    {
        const LookupSource source = isPrevious ? LookupSource::MatchAsTickBegan
                                    : entity.type->kind == TypeKind::LocalEntity ? LookupSource::Local
                                                                                 : LookupSource::Match;
        return {found, entity, source, component, value};
    }

    void find(Place found) const
    {
        if (isRelationship())
            (*this)(helper::hasComponent, {}, found);
        else
            lowering.build.emit(lookup(found));
    }

    /// Gives the component, or `fallback` if the entity has none; `found` says which.
    Place read(bool isPrevious, Value fallback, Place found) const
    {
        const Place value = lowering.build.temporary(*fallback.type());
        lowering.build.copy(value, lowering.build.constant(std::move(fallback)));
        if (isPlain())
            lowering.build.emit(lookup(found, value, isPrevious));
        else
            (*this)(isPrevious ? helper::readPrevious : helper::readComponent, byAddress(value, Use::Write),
                    found);
        return value;
    }

    void write(Place value) const
    {
        if (!isPlain())
            return (*this)(helper::writeComponent, byAddress(value));
        Lookup set = lookup(lowering.scratch(TypeKind::Bool), lowering.build.snapshot(value));
        set.use = Use::Write;
        lowering.build.emit(set);
    }
};

} // namespace

Place lowerSpawn(Lowering& lowering, const code::Spawn& spawn, const code::Expr& expression)
{
    const std::vector<Place> values = lowerOperands(lowering, spawn.values);
    const Place addresses = lowering.scratchMemory(values.size() * sizeof(void*));
    for (std::size_t index = 0; index < values.size(); ++index)
        lowering.build.emit(Locate{addresses.part(addressType(), index * sizeof(void*)),
                                   withFreshLocalFields(lowering.build, values[index]), Use::Read});

    const Place entity = lowering.scratch(TypeKind::Entity);
    lowering.callNative(helper::spawn, {byValue(lowering.build.int32(spawn.site)), byAddress(addresses)},
                        expression.range, entity);
    return entity.part(*expression.type, 0);
}

Place lowerComponentCall(Lowering& lowering, const code::ComponentCall& call, const code::Expr& expression)
{
    using Verb = code::ComponentCall::Verb;
    if (isEdgeRead(call))
        return lowerEdgeRead(lowering, call, expression);
    const Type& type = *lowering.program[call.component].type;
    const Place entity = lowering.build.snapshot(lowerValue(lowering, *call.entity));
    const ComponentHelper callHelper{lowering, call.component, entity, expression.range};
    const Place found = lowering.scratch(TypeKind::Bool);
    switch (call.verb) {
    case Verb::Add:
        callHelper(helper::addComponent,
                   byAddress(withFreshLocalFields(lowering.build, lowerValue(lowering, *call.value))));
        break;
    case Verb::Set: callHelper.write(lowerValue(lowering, *call.value)); break;
    case Verb::Remove:
        if (call.value)
            callHelper(helper::removeEdge, byAddress(lowerValue(lowering, *call.value)));
        else
            callHelper(helper::removeComponent, {});
        break;
    case Verb::Has: callHelper.find(found); break;
    case Verb::Get: return callHelper.read(call.isPrevious, Value::zero(type), found);
    case Verb::TryGet: {
        const Path target = preparePath(lowering, *call.value);
        writePath(lowering, target, callHelper.read(call.isPrevious, Value::defaultOf(type), found));
        break;
    }
    case Verb::Edges:
    case Verb::Sources:
    case Verb::Traverse:
    case Verb::WalkUp: break; // See lowerEdgeRead.
    }
    return found;
}

Place lowerSend(Lowering& lowering, const code::Send& send, const code::Expr& expression)
{
    Builder& build = lowering.build;
    const Place target = send.target ? build.snapshot(lowerValue(lowering, *send.target))
                                     : build.zero(builtin::type(TypeKind::Entity));
    const Place value = lowerValue(lowering, *send.value);
    const Place hasTarget = build.integer(builtin::type(TypeKind::Bool), send.target ? 1 : 0);
    lowering.callNative(helper::send,
                        {byValue(build.int32(static_cast<int>(send.event))), byValue(hasTarget),
                         byValue(target), byAddress(value)},
                        expression.range);
    return build.scratch(*expression.type);
}

} // namespace tidepool::ir
