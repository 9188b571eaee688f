#pragma once

#include "tests/bench/workloads/digest.h"

#include <cmath>

// What the games in tests/bench/games do to one entity. Where that has a branch, it is also written with
// selects, which compilers vectorise better.

namespace tidepool::rival {

inline constexpr float dt = 1.0F / 60.0F;

template <class Fields>
std::uint32_t digestOfFields(const Fields& fields)
{
    return digestOf(std::as_bytes(std::span(&fields, 1)));
}

struct Particle {
    float x, y, vx, vy;

    static Particle numbered(std::uint32_t i)
    {
        return {scatter(i, 0, 0, 100), scatter(i, 1, 0, 100), scatter(i, 2, -10, 10), scatter(i, 3, -10, 10)};
    }
};

[[gnu::always_inline]] inline void bounceWithBranches(Particle& p)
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

[[gnu::always_inline]] inline void bounceWithSelects(Particle& p)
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

inline std::uint32_t phaseOf(std::uint32_t i)
{
    return mix(i, 12) % 10;
}

inline bool startsResting(std::uint32_t i)
{
    return mix(i, 13) % 2 == 1;
}

inline std::uint32_t digestWithTag(const Particle& particle, bool isResting)
{
    return mix(digestOfFields(particle), isResting ? 1 : 0);
}

struct Body {
    float x, y, z, vx, vy, vz, ax, ay, az, drag, bounce, radius;

    static Body numbered(std::uint32_t i)
    {
        return {scatter(i, 0, 0, 100),     scatter(i, 1, 1, 101),        scatter(i, 2, 0, 100),
                scatter(i, 3, -10, 10),    scatter(i, 4, -10, 10),       scatter(i, 5, -10, 10),
                scatter(i, 6, -1, 1),      scatter(i, 7, -10, -9),       scatter(i, 8, -1, 1),
                scatter(i, 9, 0, 0.0625F), scatter(i, 10, 0.5F, 0.875F), scatter(i, 11, 0.25F, 1)};
    }
};

[[gnu::always_inline]] inline void accelerate(Body& b)
{
    const float kept = 1 - b.drag * dt;
    b.vx = (b.vx + b.ax * dt) * kept;
    b.vy = (b.vy + b.ay * dt) * kept;
    b.vz = (b.vz + b.az * dt) * kept;
    b.x += b.vx * dt;
    b.y += b.vy * dt;
    b.z += b.vz * dt;
}

[[gnu::always_inline]] inline void fallWithBranches(Body& b)
{
    accelerate(b);
    if (b.y < b.radius) {
        b.y = 2 * b.radius - b.y;
        b.vy = -b.vy * b.bounce;
    }
}

[[gnu::always_inline]] inline void fallWithSelects(Body& b)
{
    accelerate(b);
    const bool isBelow = b.y < b.radius;
    const float bouncedY = 2 * b.radius - b.y;
    const float bouncedVy = -b.vy * b.bounce;
    b.y = isBelow ? bouncedY : b.y;
    b.vy = isBelow ? bouncedVy : b.vy;
}

[[gnu::always_inline]] inline void slide(Body& b)
{
    b.x += b.vx * dt;
    b.z += b.vz * dt;
}

inline bool isFrozen(std::uint32_t i)
{
    return mix(i, 12) % 100 < 95;
}

struct Spark {
    float x, y, vx, vy;
    std::int32_t life;

    static Spark numbered(std::uint32_t i)
    {
        return {0, 0, scatter(i, 0, -100, 100), scatter(i, 1, -100, 100),
                static_cast<std::int32_t>(20 + mix(i, 2) % 160)};
    }
};

[[gnu::always_inline]] inline void fly(Spark& s)
{
    s.x += s.vx * dt;
    s.y += s.vy * dt;
    s.life -= 1;
}

struct Sum {
    float x = 0, y = 0;
};

inline std::uint32_t targetOf(std::uint32_t i, std::uint32_t count)
{
    return mix(i, 12) % count;
}

[[gnu::always_inline]] inline void addTwoFields(Sum& sum, const Body& b)
{
    sum = {sum.x + b.x * dt, sum.y + b.y * dt};
}

[[gnu::always_inline]] inline void addTwelveFields(Sum& sum, const Body& b)
{
    sum = {sum.x + (b.x + b.y + b.z + b.vx + b.vy + b.vz) * dt,
           sum.y + (b.ax + b.ay + b.az + b.drag + b.bounce + b.radius) * dt};
}

struct Star {
    float x, y, mass;

    static Star numbered(std::uint32_t i)
    {
        return {scatter(i, 0, 0, 100), scatter(i, 1, 0, 100), scatter(i, 2, 1, 2)};
    }
};

[[gnu::always_inline]] inline void addPull(Sum& pull, const Star& star, const Star& other)
{
    const float dx = other.x - star.x;
    const float dy = other.y - star.y;
    const float d = dx * dx + dy * dy + 0.25F;
    const float strength = other.mass / (d * std::sqrt(d));
    pull = {pull.x + dx * strength, pull.y + dy * strength};
}

} // namespace tidepool::rival
