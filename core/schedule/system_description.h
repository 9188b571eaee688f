#pragma once

#include "core/schedule/order.h"

#include <optional>
#include <string>
#include <vector>

namespace tidepool {

/// Data that systems can conflict over. Its kind and id identify it.
struct Resource {
    enum class Kind : std::uint8_t { Component, Singleton, Relationship };

    Kind kind;
    std::uint32_t id;
    /// Qualified.
    std::string name;

    /// As a sentence has it: `Body`, or `Follows edges`.
    std::string phrase() const { return kind == Kind::Relationship ? name + " edges" : name; }

    bool operator==(const Resource& other) const { return kind == other.kind && id == other.id; }
};

/// One way in which a system touches one resource.
struct Access {
    enum class Mode : std::uint8_t { Read, Write };
    enum class Route : std::uint8_t {
        Parameter, ///< A singleton, or a component of the entity that the system runs for.
        World,
        Query,
    };

    Resource resource;
    /// As declared. Writing includes reading.
    Mode mode = Mode::Read;
    Route route = Route::Parameter;
    /// The fields that the code really touches. They explain a wait, and never remove one.
    std::vector<std::string> fieldsRead;
    std::vector<std::string> fieldsWritten;
    SourceRange range;

    bool isWrite() const { return mode == Mode::Write; }
    bool reachesAnyEntity() const { return route != Route::Parameter; }
};

/// A component that a system's entities must have, or must lack.
struct Requirement {
    /// Qualified.
    std::string component;
    bool isWanted = true;
    bool isSparse = false;
    SourceRange range;
};

/// Why the entities of a system cannot be spread over threads.
struct SplitObstacle {
    enum class Kind : std::uint8_t {
        WritesSingleton,
        WritesThroughWorld,
        ReadsOwnWrites, ///< It reads, of any entity, a component that it writes.
        StartsTasks,
    };

    Kind kind;
    /// The phrase of the resource, if there is one.
    std::string subject;
    SourceRange range;
};

/// All that the schedule knows of a system.
struct SystemDescription {
    /// Qualified, and with its parameters if another system shares the name.
    std::string name;
    /// Its namespace, such as `Sea.Fish`. Reasons shorten the names that are in it.
    std::string scope;
    SourceRange declaredAt;
    Placement placement;

    /// Otherwise it runs once a tick.
    bool isPerEntity = false;
    /// More for the report to say of its kind, such as `in C`.
    std::vector<std::string> remarks;

    /// In parameter order. Filters are not accesses.
    std::vector<Access> accesses;
    /// From its components and filters. They explain `archetypes`.
    std::vector<Requirement> requirements;
    /// The archetypes it can run for, as small numbers that all systems of a plan share, sorted.
    std::vector<std::uint32_t> archetypes;

    /// Set if it does so: the first place, which may be nowhere.
    std::optional<SourceRange> spawnsAt;
    std::optional<SourceRange> startsTasksAt;

    /// What keeps a per-entity system on one thread. It follows from the members above.
    std::optional<SplitObstacle> splitObstacle() const;
    bool canSplit() const { return isPerEntity && !splitObstacle(); }
};

} // namespace tidepool
