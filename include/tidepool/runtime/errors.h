#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace tidepool::runtime {

/// A place in a game's files, counted from 1. Nowhere has no file and the line 0.
struct Position {
    std::string file;
    int line = 0;
    int column = 0;
};

/// What the compiler says of one mistake, or a game of its fault.
struct Diagnostic {
    /// Otherwise it is a warning.
    bool isError = true;
    /// Names the kind of mistake, such as `read-only-write`, and never changes.
    std::string code;
    std::string message;
    /// May be empty.
    std::string hint;
    Position position;
    /// All of it as the command line prints it, with the source line and the notes.
    std::string text;
};

/// A file that cannot be read, a name that the game does not have, a value of the wrong type.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The game's code has mistakes. `what` lists them as the command line does.
class CompileError : public Error {
public:
    explicit CompileError(std::vector<Diagnostic> diagnostics);

    /// Errors and warnings, in source order.
    const std::vector<Diagnostic>& diagnostics() const { return *m_diagnostics; }

private:
    // Shared, so that copying the exception cannot throw.
    std::shared_ptr<const std::vector<Diagnostic>> m_diagnostics;
};

/// The game's code failed as it ran: a failed assertion, runaway recursion, or the time limit.
class Fault : public Error {
public:
    explicit Fault(Diagnostic diagnostic);

    const Diagnostic& diagnostic() const { return *m_diagnostic; }

private:
    std::shared_ptr<const Diagnostic> m_diagnostic;
};

} // namespace tidepool::runtime
