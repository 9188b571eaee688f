#pragma once

#include "core/runtime/game.h"
#include "tests/bench/workloads/workloads.h"

namespace tidepool {

/// A game as optimised machine code, which can be started many times.
struct CompiledGame {
    /// Throws if the game has errors.
    explicit CompiledGame(const std::string& source);

    /// Runs it as the command line would.
    std::unique_ptr<Game> start(unsigned threads) const;

    std::shared_ptr<const Program> program;
    std::shared_ptr<const Executable> executable;
};

/// The workload's files as one text.
std::string sourceOf(const BenchWorkload& workload);

/// Compiles the workload's game, for the workload's own count only.
Contender tideContender(const BenchWorkload& workload, unsigned threads);

} // namespace tidepool
