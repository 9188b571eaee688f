#include "core/runtime/local/heard_events.h"

#include "core/ecs/values/local_fields.h"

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
    for (const BoundRoutine& handler : m_handlers) {
        for (const code::RoutineParameter& parameter : handler.routine().parameters) {
            if (parameter.kind == code::RoutineParameter::Kind::Component && hasLocalFields(*parameter.type))
                m_remembered.insert(parameter.component);
        }
    }
}

bool HeardEvents::caresAbout(EventId event) const
{
    return !m_handlersOf[static_cast<std::size_t>(event)].empty() ||
           (event == m_match.builtIns().destroyed && caresAboutRemovals());
}

void HeardEvents::hear(const change::Send& event)
{
    for (BoundRoutine* handler : m_handlersOf[static_cast<std::size_t>(event.event)]) {
        if (!handler->routine().isPerEntity || handler->rows().includes(event.target))
            m_calls.push_back(callOf(*handler, event));
    }
    if (event.event == m_match.builtIns().destroyed)
        forget(event.target, std::nullopt);
}

void HeardEvents::hearRemoval(const change::Remove& removal)
{
    forget(removal.entity, removal.component);
}

void HeardEvents::hearEnd()
{
    std::vector<Entity> entities;
    for (BoundRoutine* handler : handlersOfForgotten()) {
        if (!handler->routine().isPerEntity)
            continue;
        RowTable& rows = handler->rows();
        rows.refresh();
        for (std::size_t index = 0; index < rows.chunks().size(); ++index) {
            const Chunk& chunk = *rows.matchOf(index).chunk;
            entities.insert(entities.end(), chunk.entities(), chunk.entities() + chunk.rowCount());
        }
    }
    std::ranges::sort(entities, {}, &Entity::bits);
    entities.erase(std::unique(entities.begin(), entities.end()), entities.end());
    for (const Entity entity : entities)
        forget(entity, std::nullopt);
    for (BoundRoutine* handler : handlersOfForgotten()) {
        if (!handler->routine().isPerEntity)
            m_lastCalls.push_back(callOf(*handler, {.event = m_match.builtIns().forgotten}));
    }
}

const std::vector<BoundRoutine*>& HeardEvents::handlersOfForgotten() const
{
    return m_handlersOf[static_cast<std::size_t>(m_match.builtIns().forgotten)];
}

void HeardEvents::forget(Entity entity, std::optional<ComponentId> removed)
{
    bool losesSome = false;
    for (const ComponentId component : m_remembered) {
        if (component == removed.value_or(component) && m_match.storage().has(entity, component)) {
            // Should it go twice within a frame, only the first had fields that local code has seen.
            losesSome |=
                m_departed.try_emplace({entity.bits, component}, m_match.storage().get(entity, component))
                    .second;
        }
    }
    for (BoundRoutine* handler : handlersOfForgotten()) {
        if (losesSome && handler->routine().isPerEntity && handler->rows().includes(entity))
            m_lastCalls
                .emplace_back(callOf(*handler, {.event = m_match.builtIns().forgotten, .target = entity}))
                .removed = removed;
    }
}

bool HeardEvents::hasSomethingToForget(const Call& call) const
{
    using Kind = code::RoutineParameter::Kind;
    const code::Routine& routine = call.handler->routine();
    return std::ranges::any_of(routine.parameters, [&](const code::RoutineParameter& parameter) {
        if (!routine.isPerEntity)
            return parameter.kind == Kind::Singleton && parameter.world == code::WorldKind::Match &&
                   hasChangedLocalFields(m_match.singleton(parameter.singleton));
        if (parameter.kind != Kind::Component ||
            parameter.component != call.removed.value_or(parameter.component))
            return false;
        const auto departed = m_departed.find({call.target.bits, parameter.component});
        return departed != m_departed.end() && hasChangedLocalFields(departed->second.view());
    });
}

HeardEvents::Call HeardEvents::callOf(BoundRoutine& handler, const change::Send& event) const
{
    Call call{&handler, event.target};
    for (const code::RoutineParameter& parameter : handler.routine().parameters)
        call.values.push_back(copyOf(parameter, event));
    return call;
}

Value HeardEvents::copyOf(const code::RoutineParameter& parameter, const change::Send& event) const
{
    using Kind = code::RoutineParameter::Kind;
    if (parameter.kind == Kind::Payload)
        return event.value.type ? Value(event.value) : Value::zero(*m_host.program()[event.event].type);
    if (parameter.isPrevious) {
        Value previous = Value::zero(*parameter.type);
        m_match.storage().readPrevious(event.target, parameter.component, previous.bytes());
        return previous;
    }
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
    const auto runLast = [this](Call& call) {
        if (!hasSomethingToForget(call))
            return true;
        call.queries = copyQueries(*call.handler);
        return run(call);
    };
    const bool isDone = std::ranges::all_of(m_calls, [this](Call& call) { return run(call); }) &&
                        std::ranges::all_of(m_lastCalls, runLast);
    m_calls.clear();
    m_lastCalls.clear();
    m_departed.clear();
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
        if (const std::unique_ptr<CopiedRows>& copy = (*call.queries)[query]) {
            copy->fetchLocalFields(m_match.storage());
            m_pointers[handler.queries()[query].binding] = copy->rows();
        }
    }

    m_context.entity = call.target;
    m_context.entityWorld = code::WorldKind::Match;
    const bool isDone = m_host.run(m_context, handler.routine(), m_pointers.data());

    for (const std::unique_ptr<CopiedRows>& copy : *call.queries) {
        if (copy)
            copy->storeLocalFields(m_match.storage());
    }
    for (const Binding& binding : bindings) {
        const code::RoutineParameter* singleton = handler.matchSingletonOf(binding);
        if (singleton && binding.isWritten)
            copyLocalFields(*singleton->type, m_match.singletonBytes(singleton->singleton),
                            call.values[binding.parameter].bytes());
    }
    return isDone;
}

/// The code runs for row 0 of a chunk whose columns are the fields of the copies.
void* HeardEvents::pointerFor(const Binding& binding, Call& call, void* usual)
{
    switch (binding.kind) {
    case Binding::Kind::Entities: return &call.target;
    case Binding::Kind::Mask: return maskOfAllRows();
    case Binding::Kind::Column: {
        const Leaf& leaf = call.handler->rows().leafOf(binding);
        const ComponentId component = call.handler->parameterOf(binding).component;
        std::byte* copied = call.values[binding.parameter].bytes() + leaf.offset;
        if (!leaf.local)
            return copied;
        if (const auto departed = m_departed.find({call.target.bits, component});
            departed != m_departed.end())
            return departed->second.bytes() + leaf.offset;
        const std::byte* live = m_match.storage().leaf(call.target, component, binding.leaf);
        return live ? const_cast<std::byte*>(live) : copied;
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
