#include "core/ir/builder.h"

#include "core/ir/walk.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tidepool::ir {

Place Builder::scratch(const Type& type, std::string name)
{
    m_function.variables.push_back({&type, std::move(name)});
    return {static_cast<VariableId>(m_function.variables.size() - 1), &type};
}

Place Builder::temporary(const Type& type)
{
    const Place place = scratch(type);
    if (!type.isPlain)
        m_scopes.back().owned.push_back(place.variable);
    return place;
}

Place Builder::variable(const Type& type, std::string name)
{
    const Place place = scratch(type, std::move(name));
    if (!type.isPlain) {
        const auto keeper = std::find_if(m_scopes.rbegin(), m_scopes.rend(), [](const OpenScope& open) {
            return open.keeps == Keeps::Variables;
        });
        keeper->owned.push_back(place.variable);
    }
    return place;
}

Place Builder::constant(Value value)
{
    const Place place = scratch(*value.type());
    m_function[place.variable].constant = std::move(value);
    return place;
}

Place Builder::integer(const Type& type, std::int64_t value)
{
    static_assert(std::endian::native == std::endian::little,
                  "A narrow integer is a wide one's first bytes.");
    return constant(Value::of(type, value));
}

Place Builder::description(const Type& type)
{
    return constant(Value::of(addressType(), &type));
}

Place Builder::stateField(const Type& type, std::size_t offset)
{
    return Place{stateVariable, &type, 0, true}.part(type, offset);
}

Place Builder::bind(const Binding& binding, std::string name)
{
    const Place pointer = scratch(addressType(), std::move(name));
    m_function.bindings.push_back(binding);
    m_function.parameters.push_back(pointer.variable);
    return pointer;
}

Place Builder::snapshot(Place place)
{
    if (isConstant(place))
        return place;
    const Place result = temporary(*place.type);
    copy(result, place);
    return result;
}

Place Builder::compute(Operation operation, std::vector<Place> operands)
{
    const bool compares = operation >= Operation::Equal && operation <= Operation::GreaterEqual;
    const Place result = scratch(compares ? builtin::type(TypeKind::Bool) : *operands.front().type);
    emit(Compute{result, operation, std::move(operands)});
    return result;
}

Place Builder::convert(const Type& type, Place source)
{
    const Place result = scratch(type);
    emit(Convert{result, source});
    return result;
}

Place Builder::locate(Place place, Use use, std::optional<Place> index)
{
    const Place address = scratch(addressType());
    emit(Locate{address, place, use, index});
    return address;
}

Place Builder::probe(Probe::Question question, Place subject)
{
    const Place answer = scratch(builtin::type(TypeKind::Bool));
    emit(Probe{answer, question, subject});
    return answer;
}

void Builder::callSupport(std::string symbol, std::vector<Argument> arguments, std::optional<Place> result)
{
    emit(Call{
        .callee = std::move(symbol), .arguments = std::move(arguments), .result = result, .mayFault = false});
}

void Builder::branch(Place condition, const Steps& whenTrue, const Steps& whenFalse)
{
    emit(If{condition, capture(whenTrue), capture(whenFalse)});
}

void Builder::leaveUnless(Place condition, Label label)
{
    branch(condition, {}, [&] { emit(Leave{label}); });
}

void Builder::scope(Label label, const Steps& body, const Steps& exit)
{
    Scope scope = captureScope(label, Keeps::Variables, body);
    if (exit)
        scope.exit = capture([&] { this->scope(Keeps::Variables, exit); });
    emit(std::move(scope));
}

void Builder::scope(Keeps keeps, const Steps& body)
{
    Scope scope = captureScope({}, keeps, body);
    if (scope.owned.empty()) {
        std::ranges::move(scope.body, std::back_inserter(*m_block));
        return;
    }
    scope.label = m_function.newLabel();
    emit(std::move(scope));
}

Scope Builder::captureScope(Label label, Keeps keeps, const Steps& body)
{
    m_scopes.push_back({keeps, {}});
    Scope scope{label, capture(body)};
    scope.owned = std::move(m_scopes.back().owned);
    m_scopes.pop_back();
    return scope;
}

Block Builder::capture(const Steps& steps)
{
    Block captured;
    Block* outer = std::exchange(m_block, &captured);
    if (steps)
        steps();
    m_block = outer;
    return captured;
}

void Builder::rewrite(Block& block, const std::function<void(Instruction&)>& replace)
{
    block = capture([&] {
        m_block->reserve(block.size());
        for (Instruction& instruction : block) {
            forEachBlock(instruction, [&](Block& inner) { rewrite(inner, replace); });
            replace(instruction);
        }
    });
}

void Builder::insert(std::size_t position, Instruction instruction)
{
    m_block->insert(m_block->begin() + static_cast<std::ptrdiff_t>(position), std::move(instruction));
}

} // namespace tidepool::ir
