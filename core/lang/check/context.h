#pragma once

#include "core/lang/check/check.h"
#include "core/lang/check/names/symbols.h"
#include "core/lang/syntax/parser.h"

namespace tidepool::checker {

/// The type of whatever has a mistake. It fits everywhere, so that one mistake gives one error.
const Type& invalidType();
/// Opaque: what a `World` parameter and a query are.
const Type& worldType();
const Type& queryType();
/// Opaque: a function's trailing block.
const Type& actionType();

inline bool isInvalid(const Type& type)
{
    return &type == &invalidType();
}

/// One call of a game's function, for the rules that follow calls.
struct CallSite {
    /// Null in a routine.
    Instance* caller;
    Instance* callee;
    SourceRange range;
    /// For a component's method: whether the receiver belongs to the entity that the caller runs for.
    bool isOnOwnComponent;
};

/// What every part of the checker shares.
struct Context {
    Context(Program& program, Diagnostics& diagnostics, CheckOptions options)
        : program(program), diagnostics(diagnostics), options(options)
    {}

    template <class... Arguments>
    Diagnostic& report(const Problem& problem, SourceRange range, const Arguments&... arguments)
    {
        return diagnostics.report(problem, range, arguments...);
    }
    /// `feature` is singular: "a lambda", "'async'".
    void reportUnsupported(SourceRange range, std::string_view feature);
    /// The code at `range`, on one line and cut short, for a message.
    std::string quote(SourceRange range) const;
    /// Whether a declaration is checked even if nothing uses it.
    bool checksUnused(const Site& site) const { return !site.isPrelude() || options.checksWholePrelude; }

    Program& program;
    Diagnostics& diagnostics;
    CheckOptions options;
    Symbols symbols;

    /// The game's functions whose bodies wait to be checked.
    std::deque<Instance*> pendingBodies;
    std::vector<CallSite> calls;
    int depth = 0;
    /// How much text the evaluation of constants has made.
    std::size_t constantTextBytes = 0;
};

/// One level of recursion. Resolving on demand follows chains of declarations, which have no
/// limit of their own, so it must stop before the stack does.
class Descent {
public:
    /// Reports at `range` if this level is one too many.
    Descent(Context& context, SourceRange range);
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent() { --m_context.depth; }

    bool isTooDeep() const { return m_context.depth > limit; }

private:
    /// Any one tree fits, with room for the declarations that it reaches.
    static constexpr int limit = syntax::maxTreeDepth + 500;

    Context& m_context;
};

} // namespace tidepool::checker
