#pragma once

#include "core/lang/program/function.h"

namespace tidepool::code {

struct Routine;

/// The field of a singleton that a filter takes its target from: `with Follows(Rules.leader)`.
struct FilterTarget {
    SingletonId singleton{};
    /// The singleton's field that is the handle, or holds it.
    std::size_t field = 0;
    /// Of the handle, in the singleton.
    std::uint32_t offset = 0;
    /// `Rules.leader`, qualified.
    std::string text;
    SourceRange range;
};

/// One thing that a routine, or a query of it, is given or picks its entities by.
struct RoutineParameter {
    enum class Kind : std::uint8_t {
        Component,
        With,
        Without,
        WithoutTarget, ///< It has no edge to `target`, whatever others it has.
        WithScene,     ///< The scene that owns the entity has the component.
        WithoutScene,
        WithOwnership,
        WithoutOwnership,
        Singleton,
        Payload, ///< A handler's event or command; the input that Sample and Sanitize fill in.
        Sender,
        Input, ///< Its variable has the type Program::Input::history.
        Devices,
        World,
        Query,
    };

    Kind kind;
    /// Null for a filter, an unnamed event, and inside a query.
    const Variable* variable = nullptr;
    /// Empty for a filter or an unnamed event.
    std::string name;
    /// What it names: the component, singleton or event.
    const Type* type = nullptr;
    bool isMutable = false;
    /// For Component: it has the values that the tick began with.
    bool isPrevious = false;
    /// Where a component, filter, singleton or query looks.
    WorldKind world = WorldKind::Match;
    /// For Component, With, Without and the scene filters.
    ComponentId component{};
    /// For WithoutTarget, and for a With that wants one target of its relationship.
    std::optional<FilterTarget> target;
    /// For Singleton.
    SingletonId singleton{};
    /// For Query: its components and filters.
    std::vector<RoutineParameter> query;
    SourceRange range;

    /// Whether it is a component or a filter.
    bool picksEntities() const { return kind <= Kind::WithoutOwnership; }
    /// Whether the entity itself must have `component`.
    bool demandsComponent() const { return kind == Kind::Component || kind == Kind::With; }
    bool isExclusion() const
    {
        return kind == Kind::Without || kind == Kind::WithoutTarget || kind == Kind::WithoutScene ||
               kind == Kind::WithoutOwnership;
    }
    bool isSceneFilter() const { return kind == Kind::WithScene || kind == Kind::WithoutScene; }
    bool isOwnershipFilter() const { return kind == Kind::WithOwnership || kind == Kind::WithoutOwnership; }
};

/// One member of an enum, as a named part of the tick.
struct Phase {
    const Type* enumeration;
    /// In declaration order.
    std::size_t member;
};

/// One argument of `[Before]` or `[After]`.
struct OrderConstraint {
    bool isBefore;
    std::variant<const Routine*, Phase> other;
    SourceRange range;
};

/// Code that the engine calls: a system, a view, a handler or a method of the input.
struct Routine {
    enum class Kind : std::uint8_t { System, View, EventHandler, CommandHandler, Sample, Sanitize };

    Kind kind;
    /// Its place in Program::routines.
    std::size_t index = 0;
    /// Qualified.
    std::string name;
    /// The name, followed by its parameters' types if another routine shares it.
    std::string displayName;
    /// A view, a `local event` handler, or Sample.
    bool isLocalCode = false;
    /// It is `virtual` or an override, so it may have parameters that only the other side uses.
    bool isVirtual = false;
    /// A view marked `[EditorOnly]`, which runs only in the editor's preview.
    bool isEditorOnly = false;

    std::vector<RoutineParameter> parameters;
    /// Has a component or a filter, and so a `this`.
    bool isPerEntity = false;
    /// The world of its entities; for a handler, the world whose event it hears.
    WorldKind world = WorldKind::Match;
    /// For a handler.
    EventId event{};
    /// For a handler whose event is marked `verified`, which changes nothing on one machine.
    bool isVerified = false;

    std::vector<OrderConstraint> constraints;
    /// From `[Stage]`.
    std::optional<Phase> phase;
    int phaseOffset = 0;

    Body body;
    /// For an async handler: its code. `body` only starts this, and shares its parameters' variables.
    const Function* task = nullptr;

    // The analysis fills these in, from the body and all it calls.
    Effects effects;
    /// Components of any entity that it reaches through a World, sorted.
    std::vector<ComponentId> worldReads;
    std::vector<ComponentId> worldWrites;

    std::string documentation;
    /// Its name.
    SourceRange declaredAt;

    /// Whether it may change that component of any entity: its own, through a query, or through a World.
    bool writes(ComponentId component) const;
};

} // namespace tidepool::code
