#pragma once

#include "core/lang/program/code.h"
#include "core/lang/program/effects.h"

#include <deque>

namespace tidepool::code {

/// Statements, with the variables that they and the parameters name.
struct Body {
    std::deque<Variable> variables;
    Block block;
};

/// A function or a method, the game's or the prelude's. A generic one appears once for each set of
/// type arguments, so later passes see only real types.
struct Function {
    enum class Binding : std::uint8_t {
        Body,
        Intrinsic, ///< Computes `operation`.
        Native,    ///< Calls the runtime's `symbol`; see core/ir/abi.h.
    };

    struct Parameter {
        const Variable* variable;
        /// Was declared with a type parameter in its type.
        bool isGeneric = false;
        /// A component or singleton of an async function: a task gets it afresh each time it goes on.
        bool isFetched = false;
    };

    /// Qualified: `Math.Lerp`, `Health.IsLow`.
    std::string name;
    /// A method's receiver is the first. An Action is not listed.
    std::vector<Parameter> parameters;
    const Type* result = nullptr;
    bool isResultGeneric = false;
    bool takesBlock = false;
    /// It may wait, and never awaits itself. Awaiting an async native suspends the task after the call.
    bool isAsync = false;

    Binding binding = Binding::Body;
    Operation operation{};
    std::string symbol;
    Body body;

    /// What its `[Does]` says.
    Effects declaredEffects;
    /// Those, and all that its body and the functions it calls do. The analysis fills this in.
    Effects effects;

    std::string documentation;
    /// Its name.
    SourceRange declaredAt;
};

} // namespace tidepool::code
