#pragma once

#include "core/base/diagnostic.h"

/// The mistakes that show only when the whole program is known.
namespace tidepool::analysis::problems {

inline const Problem forbiddenEffect{"forbidden-effect", "'{3}' is not allowed here: {0} cannot {1}", "{2}"};
inline const Problem setsOwnComponent{
    "sets-own-component", "'{0}' takes {1} itself, so it cannot also Set<{1}> through the World", "{2}"};
inline const Problem localFieldOfCopy{
    "local-field-of-copy", "a copy of '{0}' has no local fields",
    "reach them through a parameter or a query of a view or a local handler"};
inline const Problem matchFieldWritten{"match-field-written",
                                       "local code may write only the local fields of '{0}'",
                                       "send a command to change the others"};
inline const Problem sparseInExternSystem{
    "sparse-in-extern-system", "'{0}' is sparse, and an extern system gets only unbroken runs of entities",
    "remove its [Sparse], or mark a tag that is added or removed [Dense]"};
inline const Problem orderLoop{"order-loop",
                               "the order forms a loop, where each must run before the next: {0}",
                               "remove or turn round one of these constraints"};
inline const Problem tooManyComponents{"too-many-components", "a game has at most {0} components",
                                       "merge some, or replace a family of tags with an enum field"};
inline const Problem tooManyArchetypes{"too-many-archetypes", "the game can make more than {0} archetypes",
                                       "{1}"};
inline const Problem tooManySystems{"too-many-systems", "a game has at most {0} systems",
                                    "let one system do the work of several, or choose by a field"};
inline const Problem tooMuchCode{
    "too-much-code",
    "with '{0}', writing out trailing blocks and awaits adds over {1} operations to the game",
    "a block is written out each time its function names the Action, so run it from one place, in a loop"};
inline const Problem callsTooDeep{
    "calls-too-deep", "with all that it calls, the code of '{0}' is nested more than {1} levels deep",
    "use a loop or a recursion in place of a long chain of functions"};

inline const Problem awaitInBlock{"await-in-block", "the block of '{0}' cannot await",
                                  "await before it, and keep the result in a variable"};
inline const Problem waitNotAwaited{"wait-not-awaited", "'{0}' does nothing unless it is awaited",
                                    "write 'await' before it, in an 'async' function or handler"};
inline const Problem valueNotAwaited{"value-not-awaited", "'{0}' is 'async', so only 'await' gives its value",
                                     "write 'await' before the call"};
inline const Problem notOwnParameter{
    "not-own-parameter",
    "a task gets its {0} afresh after each wait, so this must be the caller's own parameter",
    "to hand it a copy, pass the fields that it needs, or a struct"};
inline const Problem awaitsItself{"awaits-itself", "'{0}' cannot await itself, directly or through others",
                                  "use a loop, or call it without 'await' to start another task"};
inline const Problem tooManyAwaits{
    "too-many-awaits", "with all that it awaits, '{0}' has over {1} awaits or nests them over {2} deep",
    "use loops, or start some of the work as tasks of its own"};

inline const Problem unusedParameter{"unused-parameter", "the parameter '{0} {1}' is never used", "{2}",
                                     Severity::Warning};
inline const Problem unusedMut{"unused-mut", "'{0} {1}' is 'mut' but never written", "remove 'mut'{2}",
                               Severity::Warning};
inline const Problem unusedLocal{"unused-local", "the local '{0}' is never read",
                                 "remove it, or use its value", Severity::Warning};
inline const Problem droppedResult{"dropped-result", "the result of {0} is dropped, and it does nothing else",
                                   "use the result, or write '_ =' before it", Severity::Warning};
inline const Problem unsentEvent{"unsent-event", "'{0}' never runs, because nothing sends {1}",
                                 "send it with 'Send({1} {{ }})'", Severity::Warning};
inline const Problem matchesNothing{"matches-nothing", "'{0}' never runs, because no entity can match it",
                                    "no Spawn or Add makes an entity {1}", Severity::Warning};

} // namespace tidepool::analysis::problems
