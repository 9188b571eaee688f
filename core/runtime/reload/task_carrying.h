#pragma once

namespace tidepool {

struct GameCode;
class Tasks;

/// Hands tasks of `old` over to `code`. Those whose own code has changed end, as do those whose
/// system, view or handler is gone.
void carryTasks(Tasks& tasks, const GameCode& old, const GameCode& code);

} // namespace tidepool
