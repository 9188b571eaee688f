#pragma once

#include "core/lang/syntax/expressions.h"

namespace tidepool::syntax {

struct Stmt;
using StmtPtr = std::unique_ptr<Stmt>;

struct Block {
    std::vector<Stmt> statements;
    /// Braces included.
    SourceRange range;
};

/// Stands where a syntax error was reported.
struct ErrorStmt {};

struct LocalStmt {
    bool isMutable = false;
    /// Nothing for `var`.
    std::optional<TypeName> type;
    Name name;
    /// Null only if the type is written.
    ExprPtr value;
};

struct AssignStmt {
    ExprPtr target;
    /// For `+=` and its kin.
    std::optional<Operator> op;
    SourceRange operatorRange;
    ExprPtr value;
};

/// `_ = value;`
struct DiscardStmt {
    ExprPtr value;
};

/// A CallExpr, IncrementExpr, TryExpr, AwaitExpr or UnwrapExpr.
struct ExprStmt {
    ExprPtr expression;
};

/// `A(x), B(y) { ... }`, and `list.Sort(a, b) { ... }`.
struct BlockCallStmt {
    /// CallExprs, outermost first.
    std::vector<ExprPtr> calls;
    Block block;
};

struct IfStmt {
    ExprPtr condition;
    StmtPtr whenTrue;
    /// May be null.
    StmtPtr whenFalse;
};

struct WhileStmt {
    ExprPtr condition;
    StmtPtr body;
};

/// All but the body may be null.
struct ForStmt {
    /// A LocalStmt, or what `step` can be.
    StmtPtr start;
    ExprPtr condition;
    /// An AssignStmt, DiscardStmt or ExprStmt.
    StmtPtr step;
    StmtPtr body;
};

/// `foreach` or `parallel`.
struct ForEachStmt {
    bool isParallel = false;
    /// Nothing for `var`.
    std::optional<TypeName> type;
    Name name;
    ExprPtr source;
    /// For `parallel`; either may be null.
    ExprPtr by;
    ExprPtr offset;
    StmtPtr body;
};

struct SwitchStmt {
    struct Label {
        /// Null for `default:`.
        ExprPtr value;
        SourceRange range;
    };
    struct Section {
        std::vector<Label> labels;
        std::vector<Stmt> statements;
    };

    ExprPtr subject;
    std::vector<Section> sections;
};

struct BreakStmt {};
struct ContinueStmt {};

struct ReturnStmt {
    /// May be null.
    ExprPtr value;
};

struct FailStmt {
    ExprPtr error;
};

/// Only the prelude has it.
struct DeferStmt {
    ExprPtr call;
};

struct Stmt {
    SourceRange range;
    std::variant<ErrorStmt, Block, LocalStmt, AssignStmt, DiscardStmt, ExprStmt, BlockCallStmt, IfStmt,
                 WhileStmt, ForStmt, ForEachStmt, SwitchStmt, BreakStmt, ContinueStmt, ReturnStmt, FailStmt,
                 DeferStmt>
        node;
};

} // namespace tidepool::syntax
