#include "tests/bench/workloads/workloads.h"

namespace tidepool {

std::vector<BenchWorkload> benchWorkloads()
{
    return {
        {"particles 10k", "particles.tide", "Particle", 10'000, 100, 0x13640f3b134c, particlesBaselines()},
        {"particles 1M", "particles.tide", "Particle", 1'000'000, 100, 0x7a13cb2272ce3, particlesBaselines()},
    };
}

} // namespace tidepool
