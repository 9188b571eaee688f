#pragma once

#include "core/jit/executable.h"
#include "tests/bench/workloads/workloads.h"

namespace tidepool {

/// A workload's game, as optimised machine code.
struct CompiledWorkload {
    /// Throws if the game has errors.
    explicit CompiledWorkload(const BenchWorkload& workload);

    /// Runs it as the command line would.
    std::unique_ptr<Simulation> start(unsigned threads) const;

    std::shared_ptr<const Program> program;
    std::shared_ptr<const Executable> executable;
    ComponentId digested;
};

} // namespace tidepool
