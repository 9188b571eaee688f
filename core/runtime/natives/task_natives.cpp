#include "core/runtime/natives/task_natives.h"

#include "core/runtime/execution/code_host.h"
#include "core/runtime/world/running_world.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tidepool {
namespace {

Tasks& tasksOf(const Context& context)
{
    return context.worlds->own().tasks();
}

/// Moves the starter's generator on, so that no two tasks get the same.
std::uint64_t splitGenerator(Context& context, std::uint32_t code)
{
    const code::Function& function = *context.host->executable().task(code).function;
    if (context.routine->isLocalCode || !function.effects.has(Effect::Rolls))
        return 0;
    context.random = mixSeeds({context.random, seedOfName("starter")});
    return mixSeeds({context.random, seedOfName("task")});
}

void* beginTask(Context& context, std::uint32_t code)
{
    Tasks& tasks = tasksOf(context);
    if (tasks.isOverLimit()) {
        context.raise(
            fmt::format("over {} GiB of tasks are waiting: is this endless?", Tasks::byteLimit >> 30));
        return nullptr;
    }
    return tasks
        .start({.code = code,
                .starter = context.routine,
                .entity = context.entity,
                .entityWorld = context.entityWorld,
                .random = splitGenerator(context, code),
                .frame = Value::zero(context.host->frameOfTask(code))})
        .frame.bytes();
}

void parkTask(Context& context)
{
    tasksOf(context).leave();
}

void sleepSteps(Context& context, std::int32_t count)
{
    tasksOf(context).sleep({.step = count});
}

void sleepSeconds(Context& context, float seconds)
{
    RunningWorld& world = context.worlds->own();
    if (world.kind() == code::WorldKind::Local)
        return world.tasks().sleep({.seconds = seconds});
    constexpr double never = 1e15;
    const double ticks = static_cast<double>(seconds) * world.program().settings.tickRate;
    world.tasks().sleep({.step = std::llround(std::min(ticks, never))});
}

} // namespace

void addTaskNatives(Natives& natives)
{
    natives.add(helper::beginTask, beginTask);
    natives.add(helper::parkTask, parkTask);
    natives.add("Wait.SleepSteps", sleepSteps);
    natives.add("Wait.SleepSeconds", sleepSeconds);
}

} // namespace tidepool
