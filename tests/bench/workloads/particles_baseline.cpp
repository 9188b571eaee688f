#include "tests/bench/workloads/digest.h"
#include "tests/bench/workloads/workloads.h"

namespace tidepool {
namespace {

constexpr float dt = 1.0F / 60.0F;

struct Particle {
    float x, y, vx, vy;
};

void moveWithBranches(Particle& p)
{
    p.vy -= 9.81F * dt;
    p.x += p.vx * dt;
    p.y += p.vy * dt;
    if (p.y < 0) {
        p.y = -p.y;
        p.vy = -p.vy * 0.9F;
    }
    if (p.x < 0) {
        p.x = -p.x;
        p.vx = -p.vx;
    } else if (p.x > 100) {
        p.x = 200 - p.x;
        p.vx = -p.vx;
    }
}

/// The form that compilers vectorise best.
void moveWithSelects(Particle& p)
{
    const float vx = p.vx;
    const float vy = p.vy - 9.81F * dt;
    const float x = p.x + vx * dt;
    const float y = p.y + vy * dt;
    const float insideRight = x > 100 ? 200 - x : x;
    p.x = x < 0 ? -x : insideRight;
    p.y = y < 0 ? -y : y;
    p.vx = x < 0 || x > 100 ? -vx : vx;
    p.vy = y < 0 ? -vy * 0.9F : vy;
}

template <void (*move)(Particle&)>
class ParticleArray final : public Simulation {
public:
    explicit ParticleArray(std::uint32_t count) : m_particles(count)
    {
        for (std::uint32_t i = 0; i < count; ++i)
            m_particles[i] = {scatter(i, 0, 0, 100), scatter(i, 1, 0, 100), scatter(i, 2, -10, 10),
                              scatter(i, 3, -10, 10)};
    }

    void tick() override
    {
        for (Particle& particle : m_particles)
            move(particle);
    }

    std::uint64_t digest() override
    {
        std::uint64_t sum = 0;
        for (const Particle& particle : m_particles)
            sum += digestOf(std::as_bytes(std::span(&particle, 1)));
        return sum;
    }

private:
    std::vector<Particle> m_particles;
};

} // namespace

std::vector<Contender> particlesBaselines()
{
    return {
        {"C++ array, branches",
         [](std::uint32_t count) { return std::make_unique<ParticleArray<moveWithBranches>>(count); }},
        {"C++ array, selects",
         [](std::uint32_t count) { return std::make_unique<ParticleArray<moveWithSelects>>(count); }},
    };
}

} // namespace tidepool
