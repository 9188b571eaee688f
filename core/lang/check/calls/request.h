#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// One argument, checked as far as it can be before its parameter is known.
struct Argument {
    /// Null for one that the checker made.
    const syntax::Argument* written = nullptr;
    /// Null while it waits for its parameter's type: it is typeless, or `out` of a new variable.
    ExprPtr value;
    /// Null if it has none of its own.
    const Type* type = nullptr;
    SourceRange range;

    bool isOut() const { return written && written->isOut; }
    /// Null if it is positional.
    const syntax::Name* name() const { return written && written->name ? &*written->name : nullptr; }
};

/// A call before its function is chosen.
struct CallRequest {
    SourceRange range;
    /// Null unless a method is called.
    ExprPtr receiver;
    std::vector<const Type*> typeArguments;
    std::vector<Argument> arguments;
    bool hasBlock = false;

    /// Whether a mistake in it was reported.
    bool isBroken() const;
};

CallRequest prepareRequest(Body& body, const syntax::CallExpr& call, SourceRange range);
CallRequest requestFor(std::vector<ExprPtr> values, SourceRange range);

/// The argument as a `type`, for a read-only parameter.
ExprPtr passByValue(Body& body, Argument& argument, const Type& type);
/// The place of an argument for a `mut` or `out` parameter. Declares the variable of an `out var`.
ExprPtr passByReference(Body& body, Argument& argument, const Type& type);

/// Gives up on a call after a mistake. Its `out` variables are still declared.
ExprPtr abandon(Body& body, CallRequest& request);

/// For what is no function, such as a constructor: reports names, `out` and type arguments.
bool requirePlainArguments(Body& body, const syntax::CallExpr& call, bool takesTypeArguments = false);

} // namespace tidepool::checker
