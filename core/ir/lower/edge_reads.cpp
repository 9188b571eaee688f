#include "core/ir/lower/edge_reads.h"

#include "core/ir/lower/expressions.h"

namespace tidepool::ir {
namespace {

using EdgeVerb = code::ComponentCall::Verb;

/// Null for a verb that gathers no list.
const char* listingHelperOf(EdgeVerb verb)
{
    return verb == EdgeVerb::Edges      ? helper::listEdges
           : verb == EdgeVerb::Sources  ? helper::listSources
           : verb == EdgeVerb::Traverse ? helper::listDescendants
                                        : nullptr;
}

Call callOnEdges(Lowering& lowering, const char* symbol, Place entity, ComponentId relationship,
                 std::initializer_list<Argument> more, SourceRange range)
{
    Builder& build = lowering.build;
    const auto world =
        entity.type->kind == TypeKind::LocalEntity ? code::WorldKind::Local : code::WorldKind::Match;
    Call call{.callee = symbol,
              .arguments = {byValue(build.integer(builtin::type(TypeKind::Byte), static_cast<int>(world))),
                            byValue(entity), byValue(build.int32(static_cast<int>(relationship)))},
              .range = lowering.blamed(range),
              .readsWorld = true};
    call.arguments.insert(call.arguments.end(), more);
    return call;
}

Place keptCopyOf(Lowering& lowering, Place value)
{
    const Place copy = lowering.build.scratch(*value.type);
    lowering.build.copy(copy, value);
    return copy;
}

} // namespace

bool isEdgeRead(const code::ComponentCall& call)
{
    return listingHelperOf(call.verb) ||
           (call.value && (call.verb == EdgeVerb::Has || call.verb == EdgeVerb::Get));
}

Place lowerEdgeRead(Lowering& lowering, const code::ComponentCall& call, const code::Expr& expression)
{
    Builder& build = lowering.build;
    const Place entity = build.snapshot(lowerValue(lowering, *call.entity));
    const Argument subject =
        byValue(call.value ? lowerValue(lowering, *call.value) : build.description(*expression.type));
    if (call.verb == EdgeVerb::Has) {
        const Place found = lowering.scratch(TypeKind::Bool);
        Call asking = callOnEdges(lowering, helper::hasEdge, entity, call.component, {subject}, {});
        asking.result = found;
        asking.mayFault = false;
        build.emit(std::move(asking));
        return found;
    }

    const char* const listing = listingHelperOf(call.verb);
    const Place result = build.temporary(*expression.type);
    build.copy(result, build.constant(Value::zero(*expression.type)));
    Call reading = callOnEdges(lowering, listing ? listing : helper::readEdge, entity, call.component,
                               {subject, byAddress(result, Use::Write)}, expression.range);
    reading.mayFault = listing != nullptr;
    build.emit(std::move(reading));
    return result;
}

UpwardWalk::UpwardWalk(Lowering& lowering, const code::ComponentCall& call, SourceRange range)
    : m_lowering(lowering),
      m_relationship(call.component),
      m_range(range),
      m_entity(keptCopyOf(lowering, lowerValue(lowering, *call.entity))),
      m_maxDepth(keptCopyOf(lowering, lowerValue(lowering, *call.value))),
      m_depth(keptCopyOf(lowering, lowering.build.int32(0)))
{}

void UpwardWalk::advance(const code::Variable& reached, Label end) const
{
    Builder& build = m_lowering.build;
    const Place above = build.scratch(*m_entity.type);
    Call step = callOnEdges(m_lowering, helper::stepUp, m_entity, m_relationship,
                            {byValue(m_depth), byValue(m_maxDepth)}, m_range);
    step.result = above;
    build.emit(std::move(step));
    build.leaveUnless(build.compute(Operation::NotEqual, {above, build.zero(*above.type)}), end);

    build.copy(m_entity, above);
    build.emit(Compute{m_depth, Operation::Add, {m_depth, build.int32(1)}});
    const Place item = m_lowering.declare(reached);
    build.copy(item.leaf(0), m_entity);
    build.copy(item.leaf(1), m_depth);
}

} // namespace tidepool::ir
