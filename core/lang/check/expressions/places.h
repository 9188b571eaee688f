#pragma once

#include "core/lang/check/body.h"
#include "core/lang/program/operands.h"

namespace tidepool::checker {

enum class Write : std::uint8_t {
    Assignment,
    /// One of a container's own methods changes it.
    InPlace,
    /// Other code gets hold of it: as a `mut` or `out` argument, or as the receiver of a `mut` method.
    Lent,
};

/// Whether the code may write there. If not, it is told why and what to do instead.
bool requireWritable(Body& body, const code::Expr& place, Write write);

/// What a chain of fields, lanes and elements starts from.
const code::Expr& rootOf(const code::Expr& place);

/// The routine's parameter that the expression is the whole of; else null.
const code::RoutineParameter* routineParameterAt(const Body& body, const code::Expr& expression);

} // namespace tidepool::checker
