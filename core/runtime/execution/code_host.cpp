#include "core/runtime/execution/code_host.h"

#include "core/ecs/values/heap_meter.h"
#include "core/runtime/execution/stack_limit.h"
#include "core/runtime/world/running_world.h"

#include <fmt/format.h>

namespace tidepool {
namespace {

/// A world is measured only between steps, and a loop could take all memory before that.
constexpr std::int64_t mostHeapGrowthInAStep = std::int64_t{1} << 30;

class GrowthAlarm final : public HeapAlarm {
public:
    GrowthAlarm(Context& context, std::int64_t ceiling) : HeapAlarm(ceiling), m_context(context) {}

private:
    void ring() override
    {
        if (m_context.fault == Fault::None)
            m_context.raise(
                fmt::format("text and containers have grown by over {} GiB in one {}: is this endless?",
                            mostHeapGrowthInAStep >> 30, m_context.routine->isLocalCode ? "frame" : "tick"));
    }

    Context& m_context;
};

bool mayGoOn(Context& context)
{
    if (context.fault == Fault::None && context.stop->load(std::memory_order_relaxed))
        context.fault = Fault::Stopped;
    return context.fault == Fault::None;
}

std::optional<int> tickOf(const Context& context, const code::Routine& routine)
{
    return routine.isLocalCode ? std::nullopt : std::optional(context.worlds->match->tick());
}

std::string_view wordFor(code::Routine::Kind kind)
{
    switch (kind) {
    case code::Routine::Kind::System: return "system";
    case code::Routine::Kind::View: return "view";
    case code::Routine::Kind::EventHandler:
    case code::Routine::Kind::CommandHandler: return "handler";
    case code::Routine::Kind::Sample:
    case code::Routine::Kind::Sanitize: break;
    }
    return "the input's";
}

} // namespace

std::string describeCircumstances(const Context& context, const code::Routine& routine)
{
    std::string text = fmt::format("in {} {}", wordFor(routine.kind), routine.displayName);
    if (context.resumedTask && context.resumedTask != routine.task)
        text = fmt::format("in task {}, started {}", context.resumedTask->name, text);
    if (const std::optional<int> tick = tickOf(context, routine))
        text += fmt::format(", on tick {}", *tick);
    return text;
}

CodeHost::CodeHost(std::shared_ptr<GameCode> code, LogSink log, bool keepsProvenance,
                   std::shared_ptr<Profile> profile)
    : m_code(std::move(code)),
      m_program(*m_code->program),
      m_log(std::move(log)),
      m_keepsProvenance(keepsProvenance),
      m_profiler(std::move(profile))
{
    setExecutable(m_code->best);
    beginStep();
}

void CodeHost::beginStep()
{
    m_heapCeiling = HeapReading::now().inUse + mostHeapGrowthInAStep;
}

void CodeHost::setExecutable(std::shared_ptr<const Executable> executable)
{
    if (executable == m_executable)
        return;
    m_code->best = m_executable = std::move(executable);
    m_profiler.setOptimized(m_executable->optimization() == Optimize::Yes);
    m_entries.clear();
    for (const code::Routine& routine : m_program.routines)
        m_entries.push_back((*m_executable)[routine].entry);
}

void CodeHost::enter(Context& context, const code::Routine& routine) const
{
    context.host = this;
    context.routine = &routine;
    context.outbox->changes.stamp().author = Author::stampOf(routine);
    context.stackLimit = stackLimitOfThisThread();
}

bool CodeHost::call(Context& context, const code::Routine& routine, void* const* pointers,
                    std::uint32_t begin, std::uint32_t end) const
{
    const QueryChunk chunk{pointers, end};
    const RowRange range{0, begin, end};
    return call(context, routine, {&chunk, 1}, {&range, 1});
}

bool CodeHost::call(Context& context, const code::Routine& routine, std::span<const QueryChunk> chunks,
                    std::span<const RowRange> ranges) const
{
    enter(context, routine);
    GrowthAlarm alarm(context, m_heapCeiling);
    const RoutineEntry entry = m_entries[routine.index];
    for (const RowRange& range : ranges) {
        if (!mayGoOn(context))
            break;
        entry(&context, chunks[range.chunk].pointers, range.begin, range.end);
    }
    alarm.silence();
    return context.fault == Fault::None;
}

bool CodeHost::run(Context& context, const code::Routine& routine, void* const* pointers, std::uint32_t begin,
                   std::uint32_t end)
{
    if (m_fault)
        return false;
    context.stop = &m_stop;
    attribute({Author::Kind::Code, &routine});
    call(context, routine, pointers, begin, end);
    return finishRun(context, routine);
}

bool CodeHost::resume(Context& context, const code::Routine& starter, std::uint32_t task,
                      void* const* pointers)
{
    if (m_fault)
        return false;
    const CompiledTask& compiled = m_executable->task(task);
    context.stop = &m_stop;
    context.resumedTask = compiled.function;
    attribute({Author::Kind::Task, &starter, compiled.function});
    enter(context, starter);
    if (mayGoOn(context)) {
        GrowthAlarm alarm(context, m_heapCeiling);
        compiled.entry(&context, pointers);
        alarm.silence();
    }
    const bool isDone = finishRun(context, starter);
    context.resumedTask = nullptr;
    return isDone;
}

bool CodeHost::finishRun(Context& context, const code::Routine& routine)
{
    const bool isDone = context.fault == Fault::None;
    printLines(context, routine);
    if (!isDone)
        fail(context, routine);
    return isDone;
}

void CodeHost::interpolate(Context& context, const Type& type, void* const* pointers) const
{
    context.stop = &m_stop;
    context.stackLimit = stackLimitOfThisThread();
    m_executable->interpolatorOf(type)(&context, pointers);
}

void CodeHost::printLines(Context& context, const code::Routine& routine)
{
    Outbox& outbox = *context.outbox;
    for (std::string& line : outbox.lines)
        print({std::move(line), routine.declaredAt, tickOf(context, routine)});
    outbox.lines.clear();
    outbox.lineBytes = 0;
}

void CodeHost::print(LogLine line) const
{
    if (m_log && !m_isMuted)
        m_log(std::move(line));
}

void CodeHost::fail(const Context& context, const code::Routine& routine)
{
    GameFault fault{.range = context.faultSite == 0 ? routine.declaredAt
                                                    : m_executable->siteRange(context.faultSite),
                    .circumstances = describeCircumstances(context, routine)};
    switch (context.fault) {
    case Fault::None: // The executor gave up before the code began.
    case Fault::Stopped:
        fault.kind = GameFault::Kind::Stopped;
        fault.reason = stopReason();
        break;
    case Fault::StackOverflow:
        fault.kind = GameFault::Kind::StackOverflow;
        fault.reason = "the stack is full: a recursion is endless or too deep, or variables are too large";
        break;
    case Fault::Raised:
        fault.kind = GameFault::Kind::Raised;
        fault.reason = context.faultReason;
        break;
    }
    fail(std::move(fault));
}

void CodeHost::fail(GameFault fault)
{
    if (!m_fault)
        m_fault = std::move(fault);
}

void CodeHost::forgetFault()
{
    const std::scoped_lock lock(m_stopMutex);
    m_fault.reset();
    m_stop = false;
}

void CodeHost::interrupt(std::string reason)
{
    const std::scoped_lock lock(m_stopMutex);
    if (!m_stop.exchange(true))
        m_stopReason = std::move(reason);
}

std::string CodeHost::stopReason()
{
    const std::scoped_lock lock(m_stopMutex);
    return m_stopReason;
}

} // namespace tidepool
