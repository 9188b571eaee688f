#include "tests/bench/workloads/workloads.h"

#include "tests/bench/rivals/forms.h"

namespace tidepool {
namespace {

std::vector<Contender> joinForms(std::vector<Contender> vectorized, const std::vector<Contender>& scalar)
{
    for (const Contender& form : scalar)
        vectorized.push_back({form.name + ", vectoriser off", form.start});
    return vectorized;
}

} // namespace

std::vector<BenchWorkload> benchWorkloads()
{
    using enum WorkloadKind;
    const auto bodies = [](const char* file) { return WorkloadGame{{"parts/body", file}, "Body", 12}; };
    const auto seekers = [](const char* file) {
        return WorkloadGame{{"parts/body", "parts/seekers", file}, "Seeker", 2};
    };
    const WorkloadGame particles{{"parts/particle", "particles"}, "Particle", 4};
    const WorkloadGame toggle{{"parts/particle", "toggle"}, "Particle", 4, "Resting"};
    return {
        {"particles 1M", Particles, particles, 1'000'000, 100, 0x7a13cb2272ce3, 1.5, 1.6},
        {"particles 10k", Particles, particles, 10'000, 100, 0x13640f3b134c, 1.5},
        {"wide", Wide, bodies("wide"), 1'000'000, 100, 0x7a2be5598319f, 1.3},
        {"few", Few, bodies("few"), 1'000'000, 100, 0x7a08fabddf396, 5, 1.6},
        {"frozen", Frozen, bodies("frozen"), 1'000'000, 100, 0x79f582fd11218, 2.5},
        {"frozen, sparse", Frozen, bodies("frozen_sparse"), 1'000'000, 100, 0x79f582fd11218},
        {"frozen, [Dense]", Frozen, bodies("frozen_dense"), 1'000'000, 100, 0x79f582fd11218, 2.5},
        {"churn", Churn, {{"churn"}, "Spark", 5}, 2'000, 200, 0x184a72b626bf1, 2},
        {"toggle", Toggle, toggle, 100'000, 100, 0xc3b844d68818, 4},
        {"lookup2", Lookup2, seekers("lookup2"), 100'000, 100, 0xc3b88379a009, 1},
        {"lookup12", Lookup12, seekers("lookup12"), 100'000, 100, 0xc2faa7ff6325, 0.8},
        {"pairs", Pairs, {{"pairs"}, "Motion", 2}, 2'000, 10, 0x3e6f629b0e9, 8, 1.6},
    };
}

std::vector<Contender> arrayContenders(WorkloadKind kind)
{
    return joinForms(rival::arrayForms<true>(kind), rival::arrayForms<false>(kind));
}

std::vector<Contender> enttContenders([[maybe_unused]] WorkloadKind kind)
{
#ifdef BENCH_HAS_ENTT
    return joinForms(rival::enttForms<true>(kind), rival::enttForms<false>(kind));
#else
    return {};
#endif
}

} // namespace tidepool
