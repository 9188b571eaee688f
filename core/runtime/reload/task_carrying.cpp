#include "core/runtime/reload/task_carrying.h"

#include "core/ecs/values/carry_plan.h"
#include "core/ecs/values/carrying.h"
#include "core/runtime/execution/code_host.h"
#include "core/runtime/reload/code_digest.h"
#include "core/runtime/world/tasks.h"

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

/// What a function calls can decide which temporaries it keeps, so the same code may have another frame.
bool haveSameVariables(const Type& oldFrame, const Type& frame)
{
    return std::ranges::equal(oldFrame.fields, frame.fields, [](const Field& old, const Field& field) {
        return old.type->name == field.type->name && areVersionsOfOneType(*old.type, *field.type);
    });
}

/// By Task::code, for those that have a counterpart.
std::map<std::uint32_t, std::uint32_t> pairTaskCode(const GameCode& old, const GameCode& code)
{
    std::map<std::uint64_t, std::uint32_t> byDigest;
    for (const std::uint32_t id : code.first->taskIds())
        byDigest.emplace(digestOfTask(*code.program, *code.first->task(id).function), id);

    std::map<std::uint32_t, std::uint32_t> pairs;
    for (const std::uint32_t id : old.first->taskIds()) {
        const CompiledTask& task = old.first->task(id);
        const auto same = byDigest.find(digestOfTask(*old.program, *task.function));
        if (same != byDigest.end() && haveSameVariables(*task.frame, *code.first->task(same->second).frame))
            pairs.emplace(id, same->second);
    }
    return pairs;
}

/// Null if there is none. A display name changes when a namesake comes or goes.
const code::Routine* counterpartOf(const code::Routine& old, const Program& program)
{
    const code::Routine* found = nullptr;
    for (const code::Routine& routine : program.routines) {
        if (routine.name == old.name && routine.isLocalCode == old.isLocalCode &&
            routine.isPerEntity == old.isPerEntity && (!found || routine.displayName == old.displayName))
            found = &routine;
    }
    return found;
}

/// By place and not by name, since temporaries have none and variables of different blocks may share one.
void carryByPlace(Carrier& carrier, std::byte* target, ValueView old, const Type& type, std::size_t first)
{
    for (std::size_t index = first; index < type.fields.size(); ++index)
        carrier.carry(target + type.fields[index].offset, old.field(index), *type.fields[index].type);
}

Value carriedFrame(Carrier& carrier, ValueView old, const Type& type)
{
    Value frame = Value::zero(type);
    // A frame begins with a struct of the task's arguments.
    carryByPlace(carrier, frame.bytes(), old.field(0), *type.fields.front().type, 0);
    carryByPlace(carrier, frame.bytes(), old, type, 1);
    return frame;
}

} // namespace

void carryTasks(Tasks& tasks, const GameCode& old, const GameCode& code)
{
    if (tasks.all().empty())
        return;
    const std::map<std::uint32_t, std::uint32_t> codes = pairTaskCode(old, code);
    std::map<const code::Routine*, const code::Routine*> starters;
    // The carrier needs the old frames for as long as it lasts.
    const Tasks before = tasks;
    Carrier carrier;
    for (std::size_t index = 0; index < tasks.all().size(); ++index) {
        Task& task = tasks[index];
        const auto [starter, isNew] = starters.try_emplace(task.starter);
        if (isNew)
            starter->second = counterpartOf(*task.starter, *code.program);
        const auto same = codes.find(task.code);
        if (task.state != Task::State::Waiting || same == codes.end() || !starter->second) {
            tasks.end(task);
            continue;
        }
        task.code = same->second;
        task.starter = starter->second;
        tasks.replaceFrame(task, carriedFrame(carrier, before.all()[index].frame.view(),
                                              *code.first->task(task.code).frame));
    }
    tasks.sweep();
}

} // namespace tidepool
