#pragma once

#include "core/jit/executable.h"
#include "core/runtime/context.h"
#include "core/runtime/execution/author.h"
#include "core/runtime/game_fault.h"
#include "core/runtime/log_line.h"
#include "core/runtime/profile/profiler.h"
#include "core/schedule/workload.h"

#include <mutex>

namespace tidepool {

/// One compilation of a game. Whatever holds values of it must hold this too.
struct GameCode {
    std::shared_ptr<const Program> program;
    /// Owns the types of the frames of waiting tasks.
    std::shared_ptr<const Executable> first;
    std::shared_ptr<const Executable> best = first;
};

/// The way into a game's machine code, and where what comes out of it goes: log lines, times, and the
/// fault after which nothing more runs.
class CodeHost {
public:
    CodeHost(std::shared_ptr<GameCode> code, LogSink log, bool keepsProvenance,
             std::shared_ptr<Profile> profile);

    const std::shared_ptr<GameCode>& code() const { return m_code; }
    const Program& program() const { return m_program; }
    bool keepsProvenance() const { return m_keepsProvenance; }
    const Executable& executable() const { return *m_executable; }
    /// Not while code runs.
    void setExecutable(std::shared_ptr<const Executable> executable);
    const std::vector<Binding>& bindingsOf(const code::Routine& routine) const
    {
        return (*m_executable)[routine].bindings;
    }

    /// It lasts as long as the host, whichever executable runs.
    const Type& frameOfTask(std::uint32_t task) const { return *m_code->first->task(task).frame; }

    /// Runs the rows [begin, end) on any thread, unless the context's stop flag is set.
    /// Returns false if the context then has a fault.
    bool call(Context& context, const code::Routine& routine, void* const* pointers, std::uint32_t begin,
              std::uint32_t end) const;
    /// The same for one range after another.
    bool call(Context& context, const code::Routine& routine, std::span<const QueryChunk> chunks,
              std::span<const RowRange> ranges) const;

    // For the thread that drives the game.

    /// Before a tick, a frame or an edit. Each may add only so much text and containers.
    void beginStep();
    Profiler& profiler() { return m_profiler; }
    /// May be null.
    void setObserver(AuthorObserver* observer) { m_observer = observer; }
    bool isObserved() const { return m_observer != nullptr; }
    /// Says whose doing the changes are from now on.
    void attribute(const Author& author)
    {
        if (m_observer)
            m_observer->enter(author);
    }
    /// Calls, prints what the code logged, and keeps its fault. Returns false after any fault.
    bool run(Context& context, const code::Routine& routine, void* const* pointers, std::uint32_t begin = 0,
             std::uint32_t end = 1);
    /// Runs the `Interpolate` of a type. A fault stays in the context, and ends the next `run`.
    void interpolate(Context& context, const Type& type, void* const* pointers) const;
    /// The same for a task that `starter` began, given the pointers of a TaskEntry.
    bool resume(Context& context, const code::Routine& starter, std::uint32_t task, void* const* pointers);
    /// Prints the lines of the context's outbox, and forgets them.
    void printLines(Context& context, const code::Routine& routine);
    /// A line of the engine's own.
    void print(LogLine line) const;
    /// While muted, nothing is printed.
    void setMuted(bool isMuted) { m_isMuted = isMuted; }
    /// Keeps the fault that the context has.
    void fail(const Context& context, const code::Routine& routine);
    void fail(GameFault fault);
    const std::optional<GameFault>& fault() const { return m_fault; }
    /// Lets code run again, also after an interruption.
    void forgetFault();

    /// From any thread. The first reason counts.
    void interrupt(std::string reason);

private:
    /// Readies the context for code of `routine`.
    void enter(Context& context, const code::Routine& routine) const;
    bool finishRun(Context& context, const code::Routine& routine);
    std::string stopReason();

    std::shared_ptr<GameCode> m_code;
    const Program& m_program;
    std::shared_ptr<const Executable> m_executable;
    /// By Routine::index.
    std::vector<RoutineEntry> m_entries;
    LogSink m_log;
    bool m_isMuted = false;
    bool m_keepsProvenance;
    Profiler m_profiler;
    AuthorObserver* m_observer = nullptr;
    std::optional<GameFault> m_fault;
    std::int64_t m_heapCeiling = 0;

    std::atomic<bool> m_stop = false;
    std::mutex m_stopMutex;
    std::string m_stopReason;
};

/// Such as "in system Move, on tick 12".
std::string describeCircumstances(const Context& context, const code::Routine& routine);

} // namespace tidepool
