#pragma once

#include "core/lang/check/body.h"

// The rules that need every body, or that follow calls, are in core/lang/analysis/task_rules.cpp.

namespace tidepool::checker {

ExprPtr checkAwait(Body& body, const syntax::AwaitExpr& await, SourceRange range);

/// For an `async` function whose parameters are declared: marks those that its task fetches, and
/// reports those that cannot outlast a wait.
void makeAsync(Context& context, Instance& instance);

// An `async` handler is checked as any other, between these two.

void beginAsyncHandler(Context& context, code::Routine& handler);
/// Moves its code into its task, and leaves it a body that starts the task.
void finishAsyncHandler(Context& context, code::Routine& handler);

} // namespace tidepool::checker
