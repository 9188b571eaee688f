#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace tidepool {

/// One way of doing a workload, set up and ready for its first tick.
class Simulation {
public:
    virtual ~Simulation() = default;
    virtual void tick() = 0;
    virtual std::uint64_t digest() = 0;
};

struct Contender {
    std::string name;
    std::function<std::unique_ptr<Simulation>(std::uint32_t entityCount)> start;
};

struct BenchWorkload {
    std::string name;
    /// A file in tests/bench/games.
    std::string game;
    /// The one whose fields make the digest.
    std::string component;
    std::uint32_t entityCount;
    int ticks;
    /// After those ticks.
    std::uint64_t digest;
    std::vector<Contender> baselines;
};

std::vector<BenchWorkload> benchWorkloads();

std::vector<Contender> particlesBaselines();

} // namespace tidepool
