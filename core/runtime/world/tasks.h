#pragma once

#include "core/ecs/values/value.h"
#include "core/lang/program/routine.h"

#include <deque>
#include <vector>

namespace tidepool {

class Hasher;

/// A moment of one world: a tick of the match, or a frame of the local world with its real time.
struct TaskTime {
    std::int64_t step = 0;
    /// Always 0 in the match.
    double seconds = 0;
};

/// One run of an async function. It is plain data, so a copy of it can go on in its place.
struct Task {
    enum class State : std::uint8_t { Running, Waiting, Ended };

    /// For Executable::task.
    std::uint32_t code = 0;
    /// Counts the tasks of its world.
    std::uint64_t number = 0;
    /// The system, view or handler that it stems from. If that is per entity, the task ends with `entity`.
    const code::Routine* starter = nullptr;
    Entity entity;
    code::WorldKind entityWorld = code::WorldKind::Match;

    State state = State::Running;
    TaskTime wakesAt;
    /// The generator that a task of the match rolls with after a wait.
    std::uint64_t random = 0;
    /// Its arguments, where it waits, and its variables.
    Value frame;
};

/// The tasks of one world, oldest first. A task stays where it is until `sweep`.
class Tasks {
public:
    /// More than this at once is taken for a loop without end, before it takes all memory.
    static constexpr std::size_t byteLimit = std::size_t{1} << 30;

    const std::deque<Task>& all() const { return m_tasks; }
    Task& operator[](std::size_t index) { return m_tasks[index]; }
    std::size_t byteCount() const { return m_bytes; }
    bool isOverLimit() const { return m_bytes > byteLimit; }

    TaskTime now() const { return m_now; }
    void setNow(TaskTime now) { m_now = now; }
    bool isDue(const Task& task) const;

    // A task runs between `start` or `enter`, and `leave`. One that it starts runs inside it.

    Task& start(Task task);
    void enter(Task& task);
    /// Makes the running task wait, for at least one step, once it leaves.
    void sleep(TaskTime duration);
    /// The running task has ended, unless it sleeps.
    void leave();

    /// For a task that waits.
    void replaceFrame(Task& task, Value frame);
    void end(Task& task);
    /// Forgets the tasks that have ended. Not while one runs.
    void sweep();

    void addTo(Hasher& hasher) const;
    /// A line for each thing that is wrong. Not while a task runs.
    std::vector<std::string> validate() const;

private:
    std::deque<Task> m_tasks;
    std::vector<Task*> m_running;
    TaskTime m_now;
    std::uint64_t m_startedCount = 0;
    std::size_t m_bytes = 0;
};

} // namespace tidepool
