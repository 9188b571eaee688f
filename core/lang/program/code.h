#pragma once

#include "core/ecs/entity.h"
#include "core/ecs/values/type.h"
#include "core/lang/program/operation.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// Checked code: names are resolved, every expression has a type, and every conversion is written
/// out. Sugar is gone too, so few kinds of node remain. Operands run in the order they are listed.
namespace tidepool::code {

struct Expr;
struct Stmt;
struct Function;
using ExprPtr = std::unique_ptr<Expr>;

/// A scope. Its variables end, and its deferred calls run, however it is left.
struct Block {
    std::vector<Stmt> statements;
};

enum class WorldKind : std::uint8_t { Match, Local };

enum class Access : std::uint8_t { Read, Mutable, Out };

/// A parameter or a local. A mutable or out parameter is the caller's own variable.
struct Variable {
    /// Empty for one that the checker made up.
    std::string name;
    const Type* type = nullptr;
    Access access = Access::Read;
    SourceRange declaredAt;
};

// Expressions. Those marked "a place" can be assigned, and passed as `mut` or `out`, if their base can.

/// Stands where a mistake was reported. A program with one is never run.
struct Invalid {};

struct Constant {
    Value value;
};

/// A place.
struct VariableRef {
    const Variable* variable;
};

/// A place. Also one lane of a vector.
struct FieldRef {
    ExprPtr base;
    std::size_t field;
};

/// Two or more lanes of a vector or colour. It can be assigned, but not passed as `mut`.
struct Swizzle {
    ExprPtr base;
    std::vector<std::size_t> lanes;
};

/// A place in a list, array, map or grid, or one character of text. Where there is none, reading
/// gives zero and writing does nothing, except that writing to a map inserts the key.
struct Element {
    ExprPtr container;
    ExprPtr index;
};

/// The `count` of an array, list, map or set, or the `length` of text.
struct Count {
    ExprPtr container;
};

/// The entity that the routine runs for, also inside the methods it calls.
struct This {};

/// A place: the generator behind `Random.NextInt()` and its kin.
struct AmbientRandom {};

/// Operands have one scalar type, never byte or char except in a comparison.
struct Operate {
    Operation operation;
    std::vector<ExprPtr> operands;
};

/// Runs only the chosen side. `&&` and `||` are this too, with a constant for one side.
struct Conditional {
    ExprPtr condition;
    ExprPtr whenTrue;
    ExprPtr whenFalse;
};

/// Between numbers, chars, enums and players, or lane by lane between vectors of one length.
/// Integers keep their low bits; floats become ints or longs by saturating, and NaN becomes 0.
/// A player converts as its stored number.
struct Convert {
    ExprPtr operand;
};

/// A vector, colour, quaternion, matrix or rect from the lanes of its parts, in order. The parts
/// have its scalar type, and a lone scalar fills every lane.
struct Compose {
    std::vector<ExprPtr> parts;
};

/// A struct or an optional. The fields left out take their defaults.
struct Record {
    struct Initializer {
        std::size_t field;
        ExprPtr value;
    };
    std::vector<Initializer> initializers;
};

/// A list, array or set of these items. With none, any empty container.
struct Collection {
    std::vector<ExprPtr> items;
};

/// Text made by printing each part. Also `+` on text.
struct Interpolation {
    struct Part {
        ExprPtr value;
        /// 'F', 'D', 'X', 'x', or 0 for the plain form.
        char format = 0;
        int digits = 0;
    };
    std::vector<Part> parts;
};

/// Runs the indexes in `target`, then `value`, then stores. Also `+=`, `++` and their kin.
struct Assign {
    enum class Gives : std::uint8_t { Nothing, OldValue, NewValue };

    ExprPtr target;
    ExprPtr value;
    Gives gives = Gives::Nothing;
};

/// Inside the value of an Assign: what its target holds before the store.
struct TargetValue {};

struct Call {
    struct Argument {
        std::size_t parameter;
        ExprPtr value;
    };

    const Function* callee;
    /// One for each parameter, defaults included, in the order they run: a method's receiver is last.
    /// A component-wise callee may get vectors or colours for its scalars, and then runs for each lane.
    std::vector<Argument> arguments;
    /// For a callee that takes an Action. Its `return`, `break` and `continue` act on the caller.
    std::optional<Block> block;
    /// An async callee that is not awaited starts a task. An awaited one is never in a trailing block.
    bool isAwaited = false;
};

/// Runs statements, then gives `result`. Their variables belong to the enclosing block.
struct Sequence {
    std::vector<Stmt> statements;
    ExprPtr result;
};

/// `Spawn`, `Scene.Load` or `Session.Start`.
struct Spawn {
    /// Indexes Program::spawnSites.
    std::uint32_t site;
    /// A value for each of the site's components.
    std::vector<ExprPtr> values;
};

/// Something done to one component of an entity, in the world that the handle's type names.
struct ComponentCall {
    enum class Verb : std::uint8_t {
        Add,    ///< Deferred.
        Remove, ///< Deferred.
        Has,
        Get,
        TryGet, ///< `value` is the place to fill.
        Set,
        // The source of a ForEach, and nothing else. They go along a relationship, and have a list's type.
        Edges,
        Sources,
        Traverse,
        WalkUp, ///< `value` is the greatest depth.
    };

    Verb verb;
    ComponentId component;
    ExprPtr entity;
    /// For Add, TryGet and Set. For Remove, the one edge to remove; null takes the whole component.
    /// For Has and Get, the target of one edge; null asks for the first.
    ExprPtr value;
    /// The World parameter that all but Add and Remove go through.
    const Variable* world = nullptr;
    /// For Has, Get and TryGet: they look at the values that the tick began with.
    bool isPrevious = false;
};

/// Sends an event or a command.
struct Send {
    EventId event;
    /// Null when it goes to the world.
    ExprPtr target;
    ExprPtr value;
};

struct Expr {
    const Type* type;
    SourceRange range;
    std::variant<Invalid, Constant, VariableRef, FieldRef, Swizzle, Element, Count, This, AmbientRandom,
                 Operate, Conditional, Convert, Compose, Record, Collection, Interpolation, Assign,
                 TargetValue, Call, Sequence, Spawn, ComponentCall, Send>
        node;
};

// Statements.

/// Begins a variable, which lasts to the end of the block. One that `out var` declares gets a
/// Declare of its own before the statement.
struct Declare {
    const Variable* variable;
    /// Null gives the type's default.
    ExprPtr value;
};

struct Evaluate {
    ExprPtr expression;
};

struct If {
    ExprPtr condition;
    Block whenTrue;
    Block whenFalse;
};

/// `while`, or `for` inside a block that declares its variable.
struct Loop {
    /// Null is always true.
    ExprPtr condition;
    Block body;
    /// Runs after the body and after `continue`; may be null.
    ExprPtr step;
};

/// Over the elements of a list, array or set, the characters of text, the positions of a grid, or
/// the entries of a map.
struct ForEach {
    ExprPtr source;
    /// For a map, the key.
    const Variable* item;
    /// For a map, the value; else null.
    const Variable* mapped;
    Block body;
    /// Each round rolls with a generator of its own, and a list or an array gives its indexes.
    bool isParallel = false;
};

/// Over the rows of a query parameter. `row.entity` and `row.name` are plain variables.
struct ForEachRow {
    const Variable* query;
    const Variable* entity;
    /// One for each of the query's parameters; null for a filter.
    std::vector<const Variable*> components;
    Block body;
};

struct Switch {
    struct Section {
        std::vector<std::int64_t> labels;
        bool isDefault = false;
        Block body;
    };

    ExprPtr subject;
    std::vector<Section> sections;
};

/// A stable sort of a list. `comesFirst` returns a bool, and its `return` is its own.
struct Sort {
    ExprPtr list;
    const Variable* first;
    const Variable* second;
    Block comesFirst;
};

struct Break {};
struct Continue {};

struct Return {
    /// May be null.
    ExprPtr value;
};

/// Runs the block that this function was given as its Action.
struct RunBlock {};

/// Makes a call when the enclosing block is left. Only the prelude can write it.
struct Defer {
    ExprPtr call;
};

struct Stmt {
    SourceRange range;
    std::variant<Block, Declare, Evaluate, If, Loop, ForEach, ForEachRow, Switch, Sort, Break, Continue,
                 Return, RunBlock, Defer>
        node;
};

} // namespace tidepool::code
