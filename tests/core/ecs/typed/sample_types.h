#pragma once

#include <tidepool/ecs.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>

namespace tidepool::ecs::samples {

using Entities = std::vector<Entity>;

struct Position {
    float x = 0;
    float y = 0;
};

struct Health {
    int points = 100;
};

struct Name {
    std::string text;

    std::uint64_t hash() const { return std::hash<std::string>{}(text); }
};

struct Frozen {};

/// Ends the program if one is made over another, destroyed twice, used after its end or moved bit by bit.
class Counted {
public:
    static inline std::set<const Counted*> live;
    /// At 0, the next copy throws.
    static inline int copiesLeft = -1;

    Counted(int number) : m_number(number) { arrive(); }
    Counted(const Counted& other) : m_number(other.number())
    {
        if (copiesLeft >= 0 && copiesLeft-- == 0)
            throw std::range_error("no more copies");
        arrive();
    }
    Counted(Counted&& other) noexcept : m_number(other.number())
    {
        other.m_number = -1;
        arrive();
    }
    Counted& operator=(const Counted&) = delete;
    ~Counted() { require(live.erase(this) == 1); }

    int number() const
    {
        require(live.contains(this));
        return m_number;
    }
    std::uint64_t hash() const { return static_cast<std::uint64_t>(number()); }

private:
    static void require(bool holds)
    {
        if (!holds)
            std::abort();
    }
    void arrive() { require(live.insert(this).second); }

    int m_number;
};

struct alignas(256) Wide : Counted {
    using Counted::Counted;
};

struct Likes {
    static constexpr Relationship relationship{};
};

struct Follows {
    static constexpr Relationship relationship{.exclusive = true};
    float delay = 0.5f;
    float maxDistance = 100;
};

/// A relationship of any kind, with a payload that must be constructed and destroyed.
template <Relationship traits>
struct Tie : Counted {
    static constexpr Relationship relationship = traits;
    using Counted::Counted;
};

using DenseTie = Tie<Relationship{}>;
using SparseTie = Tie<Relationship{.sparse = true}>;
using IndexedTie = Tie<Relationship{.reverseIndex = true}>;
using SparseIndexedTie = Tie<Relationship{.sparse = true, .reverseIndex = true}>;
using OnlyTie = Tie<Relationship{.exclusive = true, .sparse = true}>;
using CascadingTie = Tie<Relationship{.exclusive = true, .reverseIndex = true, .cascadeDelete = true}>;
using TransientTie = Tie<Relationship{.transient = true}>;

/// What the action throws, if anything.
template <class Action>
std::optional<Error> errorOf(Action action)
{
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    return std::nullopt;
}

template <class Action>
bool fails(Problem problem, Action action, std::string_view message = {})
{
    const std::optional<Error> error = errorOf(action);
    return error && error->problem() == problem && (message.empty() || error->what() == message);
}

inline Entities sorted(Entities entities)
{
    std::ranges::sort(entities);
    return entities;
}

/// Runs an action inside a loop, where changes wait. It takes an entity for the loop, and destroys it.
template <class Action>
void insideLoop(World& world, Action action)
{
    struct Once {};
    const Entity once = world.create(Once{});
    world.with<Once>().each([&] {
        world.destroy(once);
        action();
    });
}

// In a translation unit of their own.

/// Adds a Position, and a type of its own that is called Secret.
void addFromElsewhere(World& world, Entity entity);
int secretFromElsewhere(const World& world, Entity entity);

} // namespace tidepool::ecs::samples
