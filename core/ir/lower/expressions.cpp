#include "core/ir/lower/expressions.h"

#include "core/ir/lower/calls.h"
#include "core/ir/lower/paths.h"
#include "core/ir/lower/statements.h"

#include <stdexcept>
#include <utility>

namespace tidepool::ir {
namespace {

/// Nothing unless every field that is given is a constant.
std::optional<Value> constantOf(const code::Record& record, const Type& type)
{
    Value result = Value::defaultOf(type);
    for (const auto& [field, value] : record.initializers) {
        const auto* constant = std::get_if<code::Constant>(&value->node);
        if (!constant || constant->value.type() != type.fields[field].type)
            return std::nullopt;
        assignValue(*type.fields[field].type, result.bytes() + type.fields[field].offset,
                    constant->value.bytes());
    }
    return result;
}

/// Lowers each kind of node of one expression.
struct ExpressionLowering {
    Lowering& lowering;
    const code::Expr& expression;
    Builder& build = lowering.build;
    const Type& type = *expression.type;

    Place operator()(const code::Invalid&) const { throw std::logic_error("Lowering code with errors."); }
    Place operator()(const code::Constant& constant) const { return build.constant(constant.value); }
    Place operator()(const code::VariableRef& reference) const
    {
        return lowering.places.at(reference.variable);
    }
    Place operator()(const code::FieldRef&) const { return readPlace(); }
    Place operator()(const code::Swizzle&) const { return readPlace(); }
    Place operator()(const code::This&) const { return lowering.thisEntity.part(type, 0); }
    Place operator()(const code::TargetValue&) const { return readPath(lowering, *lowering.assignedTo); }
    Place operator()(const code::Call& call) const { return lowerCall(lowering, call, expression); }
    Place operator()(const code::Spawn& spawn) const { return lowerSpawn(lowering, spawn, expression); }
    Place operator()(const code::Send& send) const { return lowerSend(lowering, send, expression); }

    Place operator()(const code::ComponentCall& call) const
    {
        return lowerComponentCall(lowering, call, expression);
    }

    Place operator()(const code::AmbientRandom&) const
    {
        return Builder::stateField(type, offsetof(ExecutionState, random));
    }

    Place operator()(const code::Element& element) const
    {
        if (element.container->type->kind != TypeKind::Text)
            return readPlace();
        const Path text = preparePath(lowering, *element.container);
        const Place index = lowerValue(lowering, *element.index);
        const Place character = build.scratch(type);
        build.callSupport(helper::textAt, {byAddress(readPath(lowering, text)), byValue(index)}, character);
        return character;
    }

    Place operator()(const code::Count& count) const
    {
        return countOf(lowering, lowerValue(lowering, *count.container));
    }

    Place operator()(const code::Operate& operate) const
    {
        std::vector<Place> operands = lowerOperands(lowering, operate.operands);
        const Place result = build.scratch(type);
        if (operands.front().type->kind != TypeKind::Text) {
            build.emit(Compute{result, operate.operation, std::move(operands)});
            return result;
        }
        build.callSupport(helper::textEquals, {byAddress(operands[0]), byAddress(operands[1])}, result);
        return operate.operation == Operation::Equal ? result : build.compute(Operation::Not, {result});
    }

    Place operator()(const code::Conditional& conditional) const
    {
        const Place result = build.temporary(type);
        build.branch(
            lowerValue(lowering, *conditional.condition),
            [&] { build.copy(result, lowerValue(lowering, *conditional.whenTrue)); },
            [&] { build.copy(result, lowerValue(lowering, *conditional.whenFalse)); });
        return result;
    }

    Place operator()(const code::Convert& convert) const
    {
        return build.convert(type, lowerValue(lowering, *convert.operand));
    }

    Place operator()(const code::Compose& compose) const
    {
        std::vector<Place> lanes;
        for (const Place part : lowerOperands(lowering, compose.parts)) {
            for (std::size_t leaf = 0; leaf < part.type->leaves.size(); ++leaf)
                lanes.push_back(part.leaf(leaf));
        }
        const Place result = build.scratch(type);
        for (std::size_t lane = 0; lane < type.leaves.size(); ++lane)
            build.copy(result.leaf(lane), lanes.at(lanes.size() == 1 ? 0 : lane));
        return result;
    }

    Place operator()(const code::Record& record) const
    {
        if (std::optional<Value> known = constantOf(record, type))
            return build.constant(std::move(*known));

        const Place defaults = build.constant(Value::defaultOf(type));
        const Place result = build.temporary(type);
        std::vector<bool> isGiven(type.fields.size());
        for (const auto& [field, value] : record.initializers) {
            build.copy(result.field(field), lowerValue(lowering, *value));
            isGiven[field] = true;
        }
        for (std::size_t field = 0; field < isGiven.size(); ++field) {
            if (!isGiven[field])
                build.copy(result.field(field), defaults.field(field));
        }
        return result;
    }

    Place operator()(const code::Collection& collection) const
    {
        if (collection.items.empty())
            return build.zero(type);

        const Place result = build.temporary(type);
        for (std::size_t index = 0; index < collection.items.size(); ++index) {
            const Place item = lowerValue(lowering, *collection.items[index]);
            if (type.kind == TypeKind::Array)
                build.copy(result.part(*item.type, index * item.type->size), item);
            else
                lowering.callNative(
                    helper::addItem,
                    {byValue(build.description(type)), byAddress(result, Use::Write), byAddress(item)},
                    expression.range);
        }
        return result;
    }

    Place operator()(const code::Interpolation& interpolation) const
    {
        Operands operands(lowering);
        for (const auto& part : interpolation.parts)
            operands.add(*part.value);
        const std::vector<Place> values = operands.finish();

        const Type& int32 = builtin::type(TypeKind::Int);
        const Place parts = lowering.scratchMemory(values.size() * sizeof(PrintedPart));
        for (std::size_t index = 0; index < values.size(); ++index) {
            const auto member = [&](const Type& memberType, std::size_t offset) {
                return parts.part(memberType, index * sizeof(PrintedPart) + offset);
            };
            const auto& part = interpolation.parts[index];
            build.copy(member(addressType(), offsetof(PrintedPart, type)),
                       build.description(*part.value->type));
            build.emit(Locate{member(addressType(), offsetof(PrintedPart, value)), values[index], Use::Read});
            build.copy(member(int32, offsetof(PrintedPart, format)), build.int32(part.format));
            build.copy(member(int32, offsetof(PrintedPart, digits)), build.int32(part.digits));
        }
        const Place text = build.temporary(type);
        lowering.callNative(helper::print, {byAddress(parts), byValue(build.int32(std::ssize(values)))},
                            expression.range, text);
        return text;
    }

    Place operator()(const code::Assign& assign) const
    {
        using Gives = code::Assign::Gives;
        const Path target = preparePath(lowering, *assign.target);
        std::optional<Place> given;
        if (assign.gives == Gives::OldValue)
            given = build.snapshot(readPath(lowering, target));

        const Path* outer = std::exchange(lowering.assignedTo, &target);
        const Place value = lowerValue(lowering, *assign.value);
        lowering.assignedTo = outer;

        if (assign.gives == Gives::NewValue)
            given = build.snapshot(value);
        writePath(lowering, target, value);
        return given.value_or(value);
    }

    Place operator()(const code::Sequence& sequence) const
    {
        lowerStatements(lowering, sequence.statements);
        return sequence.result ? lowerValue(lowering, *sequence.result) : build.scratch(type);
    }

    Place readPlace() const { return readPath(lowering, preparePath(lowering, expression)); }
};

} // namespace

Place lowerValue(Lowering& lowering, const code::Expr& expression)
{
    return std::visit(ExpressionLowering{lowering, expression}, expression.node);
}

Place lowerCondition(Lowering& lowering, const code::Expr& expression)
{
    Builder& build = lowering.build;
    const Place holds = lowering.scratch(TypeKind::Bool);
    build.scope(Builder::Keeps::Temporaries, [&] { build.copy(holds, lowerValue(lowering, expression)); });
    return holds;
}

void Operands::add(const code::Expr& expression)
{
    const Place place = lowerValue(m_lowering, expression);
    m_operands.push_back({place, m_lowering.build.position(), m_lowering.writeCount});
}

std::vector<Place> Operands::finish()
{
    Builder& build = m_lowering.build;
    std::vector<Place> places(m_operands.size());
    // Last first, so that each insertion leaves the earlier positions right.
    for (std::size_t index = places.size(); index-- > 0;) {
        const Operand& operand = m_operands[index];
        places[index] = operand.place;
        if (operand.writeCount != m_lowering.writeCount && !build.isConstant(operand.place)) {
            places[index] = build.temporary(*operand.place.type);
            build.insert(operand.position, Copy{places[index], operand.place});
        }
    }
    return places;
}

std::vector<Place> lowerOperands(Lowering& lowering, const std::vector<code::ExprPtr>& expressions)
{
    Operands operands(lowering);
    for (const auto& expression : expressions)
        operands.add(*expression);
    return operands.finish();
}

} // namespace tidepool::ir
