#pragma once

#include "core/lang/syntax/statements.h"

/// A file as it was written. Nothing is resolved and no sugar is removed, and every node keeps
/// its range, so that an editor can change one span of the text and leave the rest alone.
///
/// The parser takes any modifier on any parameter or declaration. The checker knows what the
/// names mean, so it is the one to say which are misplaced.
namespace tidepool::syntax {

struct Decl;

/// Of a function, a routine, a query or a signature.
struct Parameter {
    enum class Kind : std::uint8_t { Value, With, Without, WithOwnership, WithoutOwnership, Query };

    Kind kind = Kind::Value;
    bool isMutable = false;
    bool isOut = false;
    /// `in T`, for C.
    bool isIn = false;
    bool isLocal = false;
    bool isVerified = false;
    bool isPrevious = false;
    /// `with scene Level`.
    bool isScene = false;
    /// For Value, With and Without.
    TypeName type;
    /// From `with Follows(Rules.leader)`; else null.
    ExprPtr target;
    /// Without text for a filter, an unnamed event, and in a signature.
    Name name;
    /// May be null.
    ExprPtr defaultValue;
    /// For Query.
    std::vector<Parameter> query;
    SourceRange range;
};

/// `Move(Body, with Player)`: one of several routines of a name, in `[Before]` or `[After]`.
struct Signature {
    QualifiedName name;
    std::vector<Parameter> parameters;
};

struct Attribute {
    struct Argument {
        /// From `offset: 10`.
        std::optional<Name> name;
        /// Null exactly when it is a signature.
        ExprPtr value;
        std::optional<Signature> signature;
        SourceRange range;
    };

    Name name;
    std::vector<Argument> arguments;
    SourceRange range;
};

/// Where each word before a declaration stands, if it is there.
struct Modifiers {
    std::optional<SourceRange> isLocal;
    std::optional<SourceRange> isMutable;
    std::optional<SourceRange> isVirtual;
    std::optional<SourceRange> isOverride;
    std::optional<SourceRange> isExtern;
    std::optional<SourceRange> isAsync;
    std::optional<SourceRange> isCached;
};

/// `<T, U>` and the `where` clauses that go with it.
struct Generics {
    struct Constraint {
        Name parameter;
        std::vector<Name> demands;
    };

    std::vector<Name> parameters;
    std::vector<Constraint> constraints;
};

/// A function or a method. Also `Sample`, `Sanitize` and `Predict`, which have no result.
struct FunctionDecl {
    /// `void` is a name like any other.
    std::optional<TypeName> result;
    /// What stands before the last dot in an override's name.
    std::optional<QualifiedName> qualifier;
    /// For an operator, its spelling.
    Name name;
    std::optional<Operator> overloadedOperator;
    Generics generics;
    std::vector<Parameter> parameters;
    /// From `fails Why`.
    std::optional<TypeName> error;
    /// Nothing exactly when it is `extern`.
    std::optional<Block> body;
};

struct FieldDecl {
    TypeName type;
    Name name;
    /// May be null.
    ExprPtr defaultValue;
};

/// It has at least one accessor. Each is only the property's name and a body.
struct PropertyDecl {
    TypeName type;
    Name name;
    std::optional<FunctionDecl> getter;
    std::optional<FunctionDecl> setter;
};

struct RecordDecl {
    enum class Kind : std::uint8_t {
        Struct,
        Component,
        Singleton,
        Event,
        Command,
        Input,
        Scene,
        Relationship
    };

    struct Member {
        std::string documentation;
        std::vector<Attribute> attributes;
        Modifiers modifiers;
        SourceRange range;
        std::variant<FieldDecl, FunctionDecl, PropertyDecl> node;
    };

    Kind kind;
    Name name;
    Generics generics;
    std::vector<Member> members;
};

struct EnumDecl {
    struct Member {
        std::string documentation;
        Name name;
        /// May be null.
        ExprPtr value;
    };

    Name name;
    /// From `: byte`, unchecked.
    std::optional<Name> storage;
    std::vector<Member> members;
};

/// `const` or `asset`.
struct ConstantDecl {
    bool isAsset = false;
    TypeName type;
    Name name;
    ExprPtr value;
};

struct SettingsDecl {
    std::vector<Initializer> settings;
};

/// Code that the engine calls.
struct RoutineDecl {
    enum class Kind : std::uint8_t { System, View, EventHandler, CommandHandler, Vertex, Fragment, Audio };

    Kind kind;
    /// A handler's first parentheses: the event, whose name may be missing, or the command and its
    /// sender. The parser has checked their number.
    std::vector<Parameter> trigger;
    /// What stands before the last dot in an override's name.
    std::optional<QualifiedName> qualifier;
    Name name;
    std::vector<Parameter> parameters;
    /// Nothing exactly when it is `extern`.
    std::optional<Block> body;
};

/// `using Path = List<float2>;`
struct AliasDecl {
    Name name;
    TypeName type;
};

/// `namespace A.B { ... }`
struct NamespaceDecl {
    QualifiedName name;
    std::vector<Decl> declarations;
};

/// `Load { kilos = 10 };` or `Load;` in a prefab.
struct PrefabComponent {
    /// `(Boss)`, after the name of a relationship.
    struct Target {
        /// A path, or `this`.
        ExprPtr entity;
        SourceRange parentheses;
    };

    QualifiedName name;
    std::optional<Target> target;
    /// `without Likes(Bob);` takes away an edge of a nested prefab.
    bool isWithout = false;
    std::vector<Initializer> initializers;
    /// Braces included; nothing if there are none.
    std::optional<SourceRange> braces;
    SourceRange range;
};

/// An `entity` block, or the root of a prefab.
struct PrefabEntity {
    Name name;
    /// From `: Cart`.
    std::optional<QualifiedName> base;
    std::vector<PrefabComponent> components;
    std::vector<PrefabEntity> children;
    /// Braces included.
    SourceRange braces;
    SourceRange range;
};

struct PrefabDecl {
    PrefabEntity root;
};

/// Stands where a syntax error was reported.
struct ErrorDecl {};

struct Decl {
    /// The `///` lines above it, without their slashes.
    std::string documentation;
    std::vector<Attribute> attributes;
    Modifiers modifiers;
    /// Attributes included.
    SourceRange range;
    std::variant<ErrorDecl, RecordDecl, EnumDecl, ConstantDecl, SettingsDecl, FunctionDecl, RoutineDecl,
                 AliasDecl, NamespaceDecl, PrefabDecl>
        node;
};

struct File {
    FileId id = FileId::None;
    SourceOrigin origin = SourceOrigin::Game;
    /// The name of its package; empty for a file of the game or the prelude.
    std::string package;
    /// From `namespace A.B;`.
    std::optional<QualifiedName> fileNamespace;
    /// From `using A;`.
    std::vector<QualifiedName> imports;
    /// The lines that `#if` turns off.
    std::vector<SourceRange> inactive;
    std::vector<Decl> declarations;
};

} // namespace tidepool::syntax
