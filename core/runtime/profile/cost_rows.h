#pragma once

#include "core/base/source.h"
#include "core/runtime/profile/system_runs.h"

#include <string>

namespace tidepool {

struct Program;

/// A tick, a frame, or a part of one. The times of a row's parts add up to its own exactly.
struct CostRow {
    std::string name;
    std::chrono::nanoseconds time{};
    std::vector<CostRow> parts;
    std::optional<SystemId> system;
    /// Of a system or a view.
    SourceRange declaredAt;
};

CostRow costsOf(const TickSample& tick, std::span<const SystemRun> runs, const Program& program);
CostRow costsOf(const FrameSample& frame, const Program& program);

} // namespace tidepool
