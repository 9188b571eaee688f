#pragma once

#include "core/lang/check/context.h"
#include "core/lang/check/expressions/build.h"

namespace tidepool::checker {

// A wrapper is a value that may be missing: a `T?`, or the outcome of a function that fails.
// To later passes both are plain records. An outcome's `element` is its value's type, and its `key`
// its error's.

enum WrapperField : std::uint8_t { hasValueField, valueField, errorField };

/// `value` may be void.
const Type& outcomeOf(Context& context, const Type& value, const Type& error);

bool isOutcome(const Type& type);
bool isWrapper(const Type& type);
/// What an optional holds; any other type itself. Null stays null.
const Type* withoutOptional(const Type* type);

/// `value` has the wrapper's element type, or is null if that is void.
ExprPtr wrapValue(const Type& wrapper, ExprPtr value, SourceRange range);
ExprPtr wrapError(const Type& outcome, ExprPtr error, SourceRange range);
/// Whether wrapError made it.
bool isWrappedError(const code::Expr& expression);

/// Reports if `value` is a wrapper, where its value was needed.
bool refuseWrapper(Context& context, const code::Expr& value);

} // namespace tidepool::checker
