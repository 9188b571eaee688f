#pragma once

#include "core/runtime/execution/code_host.h"
#include "core/runtime/world/running_world.h"

#include <map>

namespace tidepool {

/// Lets the waiting tasks of one world go on, each with its components and singletons as they are by then.
class TaskRunner {
public:
    /// They run with `context`, whose worlds must be set.
    TaskRunner(CodeHost& host, RunningWorld& world, Context& context)
        : m_host(host), m_world(world), m_context(context)
    {}

    /// Ends the tasks that have lost their entity or a component, and resumes those that are due,
    /// oldest first. What they record waits in the world. Returns false on a fault.
    bool resumeDue();
    /// Ends the tasks that can no longer go on.
    void endOrphans();

private:
    /// One parameter that a task fetches.
    struct Fetch {
        std::variant<ComponentId, SingletonId> source;
        bool isMutable;
        /// A component lies in columns, so the task works on it here.
        Value copy;
    };

    std::vector<Fetch>& fetchesOf(const Task& task);
    /// Null if that is the match, and there is none.
    RunningWorld* worldOf(const Task& task, const Fetch& fetch) const;
    bool isOrphan(const Task& task);
    bool resume(Task& task);
    std::byte* load(const Task& task, Fetch& fetch);
    void store(const Task& task, Fetch& fetch);

    CodeHost& m_host;
    RunningWorld& m_world;
    Context& m_context;
    /// By Task::code.
    std::map<std::uint32_t, std::vector<Fetch>> m_fetches;
    std::vector<void*> m_pointers;
};

} // namespace tidepool
