#include "core/lang/check/expressions/input_members.h"

#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/routine_problems.h"

namespace tidepool::checker {
namespace {

bool isInputHistory(const Body& body, const code::Expr& expression)
{
    const auto& input = body.context.program.input;
    return input && expression.type == input->history;
}

/// The same place in the last tick's input. Indexes move to `setup`, so that they run once.
ExprPtr previousOf(Body& body, code::Expr& place, std::vector<code::Stmt>& setup)
{
    const SourceRange range = place.range;
    if (auto* field = std::get_if<code::FieldRef>(&place.node)) {
        if (const auto* root = std::get_if<code::VariableRef>(&field->base->node))
            return makeField(makeReference(*root->variable, range), 1, range);
        return makeField(previousOf(body, *field->base, setup), field->field, range);
    }
    auto& element = std::get<code::Element>(place.node);
    ExprPtr container = previousOf(body, *element.container, setup);
    const code::Variable& index = body.addTemporary(intType(), range);
    setup.push_back(
        {range, code::Declare{&index, std::exchange(element.index, makeReference(index, range))}});
    return make(*place.type, range, code::Element{std::move(container), makeReference(index, range)});
}

} // namespace

bool isInputEdge(const Body& body, const code::Expr& base, std::string_view member)
{
    return base.type->kind == TypeKind::Bool && (member == "pressed" || member == "down" || member == "up") &&
           isInputHistory(body, rootOf(base));
}

ExprPtr readInputEdge(Body& body, ExprPtr now, std::string_view member, SourceRange range)
{
    if (member == "pressed")
        return now;
    code::Sequence sequence;
    ExprPtr held = previousOf(body, *now, sequence.statements);
    ExprPtr released = std::move(now);
    if (member == "down")
        std::swap(held, released);
    released = makeOperation(boolType(), range, Operation::Not, operandList(std::move(released)));
    sequence.result =
        makeOperation(boolType(), range, Operation::And, operandList(std::move(held), std::move(released)));
    return sequence.statements.empty() ? std::move(sequence.result)
                                       : make(boolType(), range, std::move(sequence));
}

ExprPtr takeInputHistory(const Body& body, code::Expr& input)
{
    auto* field = std::get_if<code::FieldRef>(&input.node);
    return field && isInputHistory(body, *field->base) ? std::move(field->base) : nullptr;
}

bool refuseLocalDeviceField(Body& body, const code::Expr& base, const syntax::Name& member)
{
    if (member.text != "position" && member.text != "startPosition" && member.text != "text")
        return false;
    const code::RoutineParameter* parameter = routineParameterAt(body, rootOf(base));
    if (!parameter || parameter->kind != code::RoutineParameter::Kind::Devices || body.routine->isLocalCode)
        return false;
    body.context.report(problem::windowInMatch, member.range,
                        body.context.quote(base.range.through(member.range)));
    return true;
}

} // namespace tidepool::checker
