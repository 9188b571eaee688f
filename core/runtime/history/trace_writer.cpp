#include "core/runtime/history/trace_writer.h"

#include "core/ecs/values/comparison.h"

#include <algorithm>
#include <utility>

namespace tidepool {

TraceWriter::TraceWriter(Match& match, const std::vector<Trace*>& traces)
    : m_match(match), m_tick(match.tickCount())
{
    for (Trace* trace : traces) {
        Subject& subject = m_subjects.emplace_back(
            Subject{trace, BoundField::of(trace->address(), match.world().program())});
        if (subject.field) {
            subject.value = subject.field->readFrom(match.world());
            match.host().setObserver(this);
        }
    }
}

TraceWriter::~TraceWriter()
{
    m_match.host().setObserver(nullptr);
}

void TraceWriter::enter(const Author& author)
{
    for (Subject& subject : m_subjects) {
        if (!subject.field)
            continue;
        Value now = subject.field->readFrom(m_match.world());
        if (!areIdenticalOrNone(now, subject.value))
            subject.changes.push_back({m_tick, m_author, std::exchange(subject.value, now), now});
    }
    m_author = author;
    m_tick = m_match.tickCount();
}

void TraceWriter::write()
{
    if (m_match.host().fault())
        return;
    enter({});
    for (Subject& subject : m_subjects) {
        const FieldAddress& address = subject.trace->address();
        Trace::Moment moment{m_match.host().code()->program, address.isPlace()
                                                                 ? placeIn(m_match.world(), address.entity)
                                                                 : std::move(subject.value)};
        if (const Trace::Moment* known = subject.trace->at(m_tick); known && known->program == moment.program)
            moment.changes = known->changes;
        std::ranges::move(subject.changes, std::back_inserter(moment.changes));
        subject.trace->set(m_tick, std::move(moment));
    }
}

} // namespace tidepool
