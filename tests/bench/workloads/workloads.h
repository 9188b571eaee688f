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
    std::function<std::unique_ptr<Simulation>(std::uint32_t count)> start;
};

/// What a workload does, which C++ does in the same way however the game is written.
enum class WorkloadKind : std::uint8_t {
    Particles,
    Wide,
    Few,
    Frozen,
    Churn,
    Toggle,
    Lookup2,
    Lookup12,
    Pairs
};

struct WorkloadGame {
    /// In tests/bench/games, without `.tide`. Each game has `parts/scatter` and a constant Count too.
    std::vector<std::string> files;
    /// The digest is of its first `numbers` numbers, and then of whether the entity has `tag`, if any.
    std::string component;
    std::uint32_t numbers;
    std::string tag;
};

struct BenchWorkload {
    std::string name;
    WorkloadKind kind;
    WorkloadGame game;
    /// Of entities; in churn, of those spawned in each tick.
    std::uint32_t count;
    int ticks;
    /// After those ticks.
    std::uint64_t digest;
    /// The least that EnTT's time over ours should be, with AVX-512; 0 for no target.
    double targetRatio = 0;
    /// The least that our time on one thread over that on two should be.
    double targetThreadGain = 1;
};

std::vector<BenchWorkload> benchWorkloads();

/// Every form of a plain loop over an array of structs.
std::vector<Contender> arrayContenders(WorkloadKind kind);
/// Every form in EnTT; none if the build did not find it.
std::vector<Contender> enttContenders(WorkloadKind kind);

} // namespace tidepool
