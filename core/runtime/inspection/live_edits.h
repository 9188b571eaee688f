#pragma once

#include "core/runtime/inspection.h"

#include <span>

namespace tidepool {

class Drain;
class RunningWorld;
class Scheduler;
struct Program;

/// Replaces one part of the value at `target`. Returns false if the path leads nowhere, or to a
/// value of another type.
bool assignAtPath(const Type& type, std::byte* target, std::span<const std::size_t> path, const Value& value);

/// The world that the edit is for.
code::WorldKind worldOf(const LiveEdit& edit, const Program& program);
bool runsHandlers(const LiveEdit& edit);

/// The drain is the world's. Only the match has a scheduler.
EditResult applyEdit(const LiveEdit& edit, RunningWorld& world, Drain& drain, Scheduler* scheduler);

} // namespace tidepool
