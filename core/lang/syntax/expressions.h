#pragma once

#include "core/base/source.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tidepool::syntax {

struct Expr;
using ExprPtr = std::unique_ptr<Expr>;

struct Name {
    std::string text;
    SourceRange range;
};

/// `Farm.Cart`. It has at least one part.
struct QualifiedName {
    std::vector<Name> parts;
    SourceRange range;

    /// The parts, joined by dots.
    std::string text() const;
};

/// A type as written: `int`, `Map<string, Farm.Cart>`, `int[2][5]`, `float?`, `void`.
struct TypeName {
    QualifiedName name;
    std::vector<TypeName> arguments;
    /// Of arrays, outermost first.
    std::vector<ExprPtr> lengths;
    bool isOptional = false;
    /// For an argument of `Func<mut int, void>`.
    bool isMutable = false;
    SourceRange range;
};

/// Every expression is as large as the largest kind, and a scene may hold millions. Never null.
using BoxedTypeName = std::unique_ptr<TypeName>;

enum class Operator : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    LogicalAnd,
    LogicalOr,
    Coalesce,
    // Unary.
    Negate,
    LogicalNot,
    BitNot,
};

std::string_view spellingOf(Operator op);

/// Stands where a syntax error was reported.
struct ErrorExpr {};

/// The alternative is its type: bool, int, long, float, double, char or string. Escapes are
/// resolved, and `45deg` is in radians. A minus sign is no part of it.
struct LiteralExpr {
    std::variant<bool, std::int32_t, std::int64_t, float, double, char32_t, std::string> value;
};

/// `$"a {x:F2} b"`.
struct InterpolatedExpr {
    /// Text, or a hole.
    struct Part {
        std::string text;
        /// Null for text.
        ExprPtr value;
        /// What follows the colon, unchecked.
        std::optional<Name> format;
    };
    std::vector<Part> parts;
};

struct ThisExpr {};
struct DefaultExpr {};
struct NullExpr {};

/// One plain name, `_` included. A dotted name is a chain of MemberExprs.
struct NameExpr {
    std::string name;
};

/// `.Hearts`, whose type comes from where it stands.
struct ImplicitMemberExpr {
    Name member;
};

struct MemberExpr {
    ExprPtr base;
    Name member;
};

/// `xs[i]`, `grid[x, y]`. It has at least one index.
struct IndexExpr {
    ExprPtr base;
    std::vector<ExprPtr> indexes;
};

/// The variable that `out var n`, `out mut var n` or `out int n` declares.
struct OutVariable {
    bool isMutable = false;
    /// Nothing for `var`.
    std::optional<TypeName> type;
    Name name;
};

struct Argument {
    /// From `sides: 20`.
    std::optional<Name> name;
    bool isOut = false;
    /// Null exactly when it declares a variable. `out _` is a NameExpr.
    ExprPtr value;
    std::unique_ptr<OutVariable> declared;
    SourceRange range;
};

/// Also a constructor, a conversion or an edge: `float2(1, 2)`, `int(x)`, `Likes(bob)`.
struct CallExpr {
    ExprPtr callee;
    std::vector<TypeName> typeArguments;
    std::vector<Argument> arguments;
    /// `local Spawn(...)`.
    bool isLocal = false;
};

/// `name = value` in a record, a prefab or `settings`.
struct Initializer {
    Name name;
    ExprPtr value;
    SourceRange range;
};

/// `Health { max = 200 }`, or the edge `Follows(leader) { delay = 1 }`.
struct RecordExpr {
    BoxedTypeName type;
    std::vector<Initializer> initializers;
    /// Null unless it is an edge.
    ExprPtr target;
};

/// `[a, b]`.
struct CollectionExpr {
    std::vector<ExprPtr> items;
};

struct UnaryExpr {
    Operator op;
    ExprPtr operand;
};

struct BinaryExpr {
    Operator op;
    SourceRange operatorRange;
    ExprPtr left;
    ExprPtr right;
};

/// `++` or `--`.
struct IncrementExpr {
    /// Add or Subtract.
    Operator op;
    bool isPrefix;
    ExprPtr target;
};

struct ConditionalExpr {
    ExprPtr condition;
    ExprPtr whenTrue;
    ExprPtr whenFalse;
};

/// `kind switch { .Small => 1, _ => 4 }`.
struct SwitchExpr {
    struct Arm {
        /// Null for `_`.
        ExprPtr label;
        ExprPtr value;
        SourceRange range;
    };

    ExprPtr subject;
    std::vector<Arm> arms;
};

/// `x is int n`, or `x is Why.Locked`, where `pattern` names an enum's member.
struct IsExpr {
    ExprPtr operand;
    BoxedTypeName pattern;
    std::optional<Name> binding;
};

/// `T has float2 uv`.
struct HasFieldExpr {
    ExprPtr owner;
    BoxedTypeName type;
    Name field;
};

/// `x!`.
struct UnwrapExpr {
    ExprPtr operand;
};

struct TryExpr {
    ExprPtr operand;
};

struct AwaitExpr {
    ExprPtr operand;
};

/// `(int n) => n * k`.
struct LambdaExpr {
    struct Parameter {
        bool isMutable = false;
        TypeName type;
        Name name;
    };

    std::vector<Parameter> parameters;
    ExprPtr result;
};

struct Expr {
    /// Parentheses around it included; they leave no other trace.
    SourceRange range;
    std::variant<ErrorExpr, LiteralExpr, InterpolatedExpr, ThisExpr, DefaultExpr, NullExpr, NameExpr,
                 ImplicitMemberExpr, MemberExpr, IndexExpr, CallExpr, RecordExpr, CollectionExpr, UnaryExpr,
                 BinaryExpr, IncrementExpr, ConditionalExpr, SwitchExpr, IsExpr, HasFieldExpr, UnwrapExpr,
                 TryExpr, AwaitExpr, LambdaExpr>
        node;
};

/// `A.B.C` as a name, if the expression is only that.
std::optional<QualifiedName> asQualifiedName(const Expr& expression);

} // namespace tidepool::syntax
