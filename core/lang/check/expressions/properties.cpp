#include "core/lang/check/expressions/properties.h"

#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/problems/write_problems.h"
#include "core/lang/check/routines/bodies.h"

#include <utility>

namespace tidepool::checker {
namespace {

/// The accessors of the property that an expression is the whole of; else none.
Overloads accessorsOf(const Context& context, const code::Expr& expression)
{
    const auto* call = std::get_if<code::Call>(&expression.node);
    const TypeSymbol* owner = call && call->arguments.size() == 1
                                  ? context.symbols.of(*call->arguments.front().value->type)
                                  : nullptr;
    if (!owner)
        return {};
    for (const auto& [name, methods] : owner->methods) {
        if (methods.front()->propertyType &&
            methods.front()->declaration->name.range == call->callee->declaredAt)
            return methods;
    }
    return {};
}

/// Where a place keeps what it is a part of; null if it is a part of nothing.
ExprPtr* slotOfBase(code::Expr& place)
{
    if (auto* field = std::get_if<code::FieldRef>(&place.node))
        return &field->base;
    if (auto* swizzle = std::get_if<code::Swizzle>(&place.node))
        return &swizzle->base;
    auto* element = std::get_if<code::Element>(&place.node);
    return element ? &element->container : nullptr;
}

/// For a struct in a variable, whose indexes are variables too.
ExprPtr copyPlace(const code::Expr& place)
{
    if (const auto* field = std::get_if<code::FieldRef>(&place.node))
        return make(*place.type, place.range, code::FieldRef{copyPlace(*field->base), field->field});
    if (const auto* element = std::get_if<code::Element>(&place.node))
        return make(*place.type, place.range,
                    code::Element{copyPlace(*element->container), copyPlace(*element->index)});
    if (std::holds_alternative<code::AmbientRandom>(place.node))
        return make(*place.type, place.range, code::AmbientRandom{});
    return makeReference(*std::get<code::VariableRef>(place.node).variable, place.range);
}

} // namespace

ExprPtr readProperty(Body& body, Overloads accessors, ExprPtr receiver, SourceRange range)
{
    if (!accessors.front()->isSetter)
        return callFunction(body, accessors.first(1), {.range = range, .receiver = std::move(receiver)});
    if (range != body.overwritten)
        return fail(body.context, problem::noGetter, range, body.context.quote(range));

    // This call has no value to set, and never runs: it only tells PropertyWrite what is assigned.
    Instance& setter = instantiate(body.context, *accessors.front());
    if (setter.isBroken)
        return makeInvalid(range);
    code::Call call{.callee = &useFunction(body.context, setter)};
    call.arguments.push_back({0, std::move(receiver)});
    return make(*setter.parameters.back().type, range, std::move(call));
}

bool isProperty(const Context& context, const code::Expr& expression)
{
    return !accessorsOf(context, expression).empty();
}

PropertyWrite::PropertyWrite(Body& body, ExprPtr& target, bool readsTarget) : m_body(body)
{
    if (!open(target, readsTarget))
        target = makeInvalid(target->range);
}

bool PropertyWrite::open(ExprPtr& place, bool readsPlace)
{
    if (ExprPtr* base = slotOfBase(*place))
        return open(*base, true);
    const Overloads accessors = accessorsOf(m_body.context, *place);
    if (accessors.empty())
        return true;
    const SourceRange range = place->range;
    if (!accessors.back()->isSetter) {
        m_body.context.report(problem::noSetter, range, m_body.context.quote(range));
        return false;
    }
    ExprPtr& receiver = std::get<code::Call>(place->node).arguments.front().value;
    if (!open(receiver, true) || !requireWritable(m_body, *receiver, Write::Lent))
        return false;
    pinIndexes(receiver);

    code::Variable& copy = m_body.addTemporary(*place->type, range);
    copy.access = code::Access::Mutable;
    m_body.locals.declare(m_body.context, copy, Local::Role::Variable);
    CallRequest set = requestFor(operandList(makeReference(copy, range)), range);
    set.receiver = copyPlace(*receiver);
    m_sets.push_back(callFunction(m_body, accessors.last(1), std::move(set)));

    ExprPtr get = std::exchange(place, makeReference(copy, range));
    m_gets.push_back({range, code::Declare{&copy, readsPlace ? std::move(get) : nullptr}});
    return !isInvalid(*m_sets.back());
}

/// The getter and the setter both need the receiver, whose indexes must run only once.
void PropertyWrite::pinIndexes(ExprPtr& place)
{
    if (ExprPtr* base = slotOfBase(*place))
        pinIndexes(*base);
    if (auto* element = std::get_if<code::Element>(&place->node)) {
        const SourceRange range = element->index->range;
        const code::Variable& index = m_body.addTemporary(*element->index->type, range);
        m_gets.push_back(
            {range, code::Declare{&index, std::exchange(element->index, makeReference(index, range))}});
    }
}

ExprPtr PropertyWrite::finish(ExprPtr write)
{
    if (m_sets.empty())
        return write;
    const Type& type = *write->type;
    const SourceRange range = write->range;
    code::Sequence sequence{.statements = std::move(m_gets)};
    if (&type == &builtin::nothing()) {
        sequence.statements.push_back({range, code::Evaluate{std::move(write)}});
    } else {
        const code::Variable& given = m_body.addTemporary(type, range);
        sequence.statements.push_back({range, code::Declare{&given, std::move(write)}});
        sequence.result = makeReference(given, range);
    }
    for (auto set = m_sets.rbegin(); set != m_sets.rend(); ++set)
        sequence.statements.push_back({range, code::Evaluate{std::move(*set)}});
    return make(type, range, std::move(sequence));
}

} // namespace tidepool::checker
