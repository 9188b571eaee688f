#include "core/runtime/world/tasks.h"

#include "core/base/hasher.h"
#include "core/ecs/world_hash.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool {
namespace {

/// Only what has a name counts: temporaries, and the order of a frame, are the compiler's own affair.
std::uint64_t digestOfFrame(ValueView frame)
{
    std::uint64_t digest = 0;
    for (std::size_t index = 0; const Field& field : frame.type->fields) {
        const ValueView value = frame.field(index++);
        digest += field.name.empty() ? 0 : digestOfNamedValue(field.name, value);
    }
    return digest;
}

} // namespace

bool Tasks::isDue(const Task& task) const
{
    // Thirty frames of a sixtieth of a second must make half a second, however each was rounded.
    constexpr double tolerance = 1e-5;
    return task.state == Task::State::Waiting && task.wakesAt.step <= m_now.step &&
           task.wakesAt.seconds <= m_now.seconds + tolerance;
}

Task& Tasks::start(Task task)
{
    task.number = m_startedCount++;
    m_bytes += sizeof(Task) + task.frame.type()->size;
    enter(m_tasks.emplace_back(std::move(task)));
    return m_tasks.back();
}

void Tasks::enter(Task& task)
{
    task.state = Task::State::Running;
    m_running.push_back(&task);
}

void Tasks::sleep(TaskTime duration)
{
    Task& task = *m_running.back();
    task.state = Task::State::Waiting;
    task.wakesAt = {m_now.step + std::max<std::int64_t>(duration.step, 1), m_now.seconds + duration.seconds};
}

void Tasks::leave()
{
    Task& task = *m_running.back();
    m_running.pop_back();
    if (task.state == Task::State::Waiting)
        return;
    end(task);
    if (&task == &m_tasks.back()) {
        m_tasks.pop_back();
        m_bytes -= sizeof(Task);
    }
}

void Tasks::replaceFrame(Task& task, Value frame)
{
    m_bytes = m_bytes - task.frame.type()->size + frame.type()->size;
    task.frame = std::move(frame);
}

void Tasks::end(Task& task)
{
    if (task.state == Task::State::Ended)
        return;
    m_bytes -= task.frame.type()->size;
    task.state = Task::State::Ended;
    task.frame = {};
}

void Tasks::sweep()
{
    m_bytes -= sizeof(Task) *
               std::erase_if(m_tasks, [](const Task& task) { return task.state == Task::State::Ended; });
}

void Tasks::addTo(Hasher& hasher) const
{
    if (m_startedCount > 0)
        hasher.add(m_startedCount);
    for (const Task& task : m_tasks) {
        if (task.state == Task::State::Ended)
            continue;
        hasher.addText(task.frame.type()->name);
        hasher.add(task.number);
        hasher.addText(task.starter->name);
        hasher.add(task.entity.bits);
        hasher.add(task.wakesAt.step);
        hasher.add(task.random);
        hasher.add(digestOfFrame(task.frame.view()));
    }
}

std::vector<std::string> Tasks::validate() const
{
    std::vector<std::string> problems;
    std::size_t bytes = 0;
    std::uint64_t nextNumber = 0;
    for (const Task& task : m_tasks) {
        const auto complain = [&](std::string_view what) {
            problems.push_back(fmt::format("task {} {}", task.number, what));
        };
        if (task.number < nextNumber || task.number >= m_startedCount)
            complain("is out of order");
        if (task.state == Task::State::Running)
            complain("neither waits nor has ended");
        if ((task.state == Task::State::Ended) != (task.frame.type() == nullptr))
            complain("must have a frame exactly until it ends");
        nextNumber = task.number + 1;
        bytes += sizeof(Task) + (task.frame.type() ? task.frame.type()->size : 0);
    }
    if (bytes != m_bytes)
        problems.push_back(fmt::format("tasks take {} bytes, but {} are counted", bytes, m_bytes));
    return problems;
}

} // namespace tidepool
