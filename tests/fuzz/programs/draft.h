#pragma once

#include "tests/fuzz/programs/writer.h"

namespace tidepool::generator {

struct ComponentDraft {
    std::string name;
    bool isSparse = false;
    bool isTag = false;
    /// A pattern for a value that is the same for all entities.
    std::string constant;
};

/// A program while it is written. Each part may use only what earlier ones declared.
///
/// Whatever is random, each program has:
/// - the component `Serial`, whose `n` tells entities apart, on all that it spawns;
/// - the tag `Few`, on few enough entities for any query;
/// - the singleton `Crowd`, with `all` the first entities and the present `count`, and the singleton
/// `Shared`;
/// - for each component C with fields, an int `digest` among them and a function `MakeC(int, Entity)`;
/// - the event `Hit` and the relationship `Link`.
struct Draft {
    explicit Draft(std::uint64_t seed) : dice(seed) {}

    Dice dice;
    Grammar grammar;
    Writer writer{dice, grammar};
    std::string text;

    std::vector<ComponentDraft> components;
    std::vector<ComponentDraft> tags;
    /// In the largest group, which starts in one archetype.
    int entityCount = 0;
    bool hasHierarchy = false;

    std::string fill(const std::string& pattern) { return writer.fill(pattern, {}, 0); }
};

// In the order that they are called.
void writeConstants(Draft& draft);
void writeDataTypes(Draft& draft);
void writeFunctions(Draft& draft);
void writePopulation(Draft& draft);
void writeRoutines(Draft& draft);

} // namespace tidepool::generator
