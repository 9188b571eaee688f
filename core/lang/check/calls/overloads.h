#pragma once

#include "core/lang/check/calls/request.h"

namespace tidepool::checker {

/// How one function would take the arguments of a call.
struct Candidate {
    /// The first thing that stops it.
    enum class Obstacle : std::uint8_t {
        None,
        // The arguments do not line up with the parameters.
        TypeArguments,
        TooMany,
        UnknownName,
        GivenTwice,
        PositionalAfterNamed,
        Missing,
        // They do, but one does not suit its parameter.
        OutMissing,
        OutUnexpected,
        WrongType,
    };

    struct Pairing {
        std::size_t parameter = 0;
        /// The parameter's type or, for a component-wise function, a vector of it.
        const Type* type = nullptr;
    };

    FunctionSymbol* function = nullptr;
    /// Null if its type arguments are unknown.
    Instance* instance = nullptr;
    /// One for each argument.
    std::vector<Pairing> pairings;
    const Type* result = nullptr;
    bool usesDefaults = false;
    /// It is generic, or runs lane by lane.
    bool isGeneral = false;

    Obstacle obstacle = Obstacle::None;
    /// The argument that the obstacle is about; for Missing, the parameter.
    std::size_t culprit = 0;

    bool isViable() const { return obstacle == Obstacle::None; }
};

Candidate matchCandidate(Body& body, FunctionSymbol& function, const CallRequest& request);

/// The viable candidate that beats all the others; null if there is none.
const Candidate* bestCandidate(std::span<const Candidate> candidates, const CallRequest& request);

} // namespace tidepool::checker
