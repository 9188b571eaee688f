#include "core/runtime/local/heard_events.h"

#include <algorithm>
#include <map>

namespace tidepool {

HeardEvents::HeardEvents(CodeHost& host, Context& context)
    : m_host(host), m_context(context), m_match(*context.worlds->match)
{
    for (const Program::Event& event : host.program().events) {
        std::vector<BoundRoutine*>& handlers = m_handlersOf.emplace_back();
        for (const code::Routine* routine : event.handlers) {
            if (routine->isLocalCode && routine->world == code::WorldKind::Match)
                handlers.push_back(&m_handlers.emplace_back(host, *routine, *context.worlds));
        }
    }
}

void HeardEvents::hear(const change::Send& event)
{
    for (BoundRoutine* handler : m_handlersOf[static_cast<std::size_t>(event.event)]) {
        if (handler->routine().isPerEntity && !handler->rows().includes(event.target))
            continue;
        Call& call = m_calls.emplace_back(Call{handler, event.target});
        for (const code::RoutineParameter& parameter : handler->routine().parameters)
            call.values.push_back(copyOf(parameter, event));
    }
}

Value HeardEvents::copyOf(const code::RoutineParameter& parameter, const change::Send& event) const
{
    using Kind = code::RoutineParameter::Kind;
    if (parameter.kind == Kind::Payload)
        return event.value.type ? Value(event.value) : Value::zero(*m_host.program()[event.event].type);
    if (parameter.kind == Kind::Component)
        return m_match.storage().get(event.target, parameter.component);
    if (parameter.kind == Kind::Singleton && parameter.world == code::WorldKind::Match)
        return Value(m_match.singleton(parameter.singleton));
    return {};
}

void HeardEvents::endTick()
{
    std::map<std::size_t, std::shared_ptr<const QueryCopies>> copiesOfRoutine;
    for (Call& call : std::span(m_calls).subspan(m_callsOfEndedTicks)) {
        auto& copies = copiesOfRoutine[call.handler->routine().index];
        if (!copies)
            copies = copyQueries(*call.handler);
        call.queries = copies;
    }
    m_callsOfEndedTicks = m_calls.size();
}

std::shared_ptr<const HeardEvents::QueryCopies> HeardEvents::copyQueries(BoundRoutine& handler)
{
    auto copies = std::make_shared<QueryCopies>();
    handler.refreshQueries();
    for (const BoundRoutine::BoundQuery& query : handler.queries())
        copies->push_back(query.world == code::WorldKind::Match ? std::make_unique<CopiedRows>(query.table)
                                                                : nullptr);
    return copies;
}

bool HeardEvents::deliver()
{
    // A live edit sends its events outside any tick.
    endTick();
    const bool isDone = std::ranges::all_of(m_calls, [this](Call& call) { return run(call); });
    m_calls.clear();
    m_callsOfEndedTicks = 0;
    return isDone;
}

bool HeardEvents::run(Call& call)
{
    BoundRoutine& handler = *call.handler;
    const std::span<const Binding> bindings = handler.bindings();
    handler.refreshQueries();
    m_pointers.clear();
    for (std::size_t index = 0; index < bindings.size(); ++index)
        m_pointers.push_back(pointerFor(bindings[index], call, handler.pointers()[index]));
    for (std::size_t query = 0; query < call.queries->size(); ++query) {
        if (const std::unique_ptr<CopiedRows>& copy = (*call.queries)[query])
            m_pointers[handler.queries()[query].binding] = copy->rows();
    }

    m_context.entity = call.target;
    m_context.entityWorld = code::WorldKind::Match;
    const bool isDone = m_host.run(m_context, handler.routine(), m_pointers.data());

    for (const Binding& binding : bindings) {
        const code::RoutineParameter* singleton = handler.matchSingletonOf(binding);
        if (singleton && binding.isWritten)
            copyLocalFields(*singleton->type, m_match.singletonBytes(singleton->singleton),
                            call.values[binding.parameter].bytes());
    }
    return isDone;
}

/// The code runs for row 0 of a chunk whose columns are the fields of the copies.
void* HeardEvents::pointerFor(const Binding& binding, Call& call, void* usual) const
{
    switch (binding.kind) {
    case Binding::Kind::Entities: return &call.target;
    case Binding::Kind::Mask: return maskOfAllRows();
    case Binding::Kind::Column: {
        const Leaf& leaf = call.handler->rows().leafOf(binding);
        const ComponentId component = call.handler->parameterOf(binding).component;
        const std::byte* live =
            leaf.local ? m_match.storage().leaf(call.target, component, binding.leaf) : nullptr;
        return live ? const_cast<std::byte*>(live) : call.values[binding.parameter].bytes() + leaf.offset;
    }
    case Binding::Kind::Value: {
        Value& copy = call.values[binding.parameter];
        if (const code::RoutineParameter* singleton = call.handler->matchSingletonOf(binding))
            copyLocalFields(*singleton->type, copy.bytes(), m_match.singleton(singleton->singleton).bytes);
        return copy.type() ? copy.bytes() : usual;
    }
    case Binding::Kind::Query: break;
    }
    return usual;
}

} // namespace tidepool
