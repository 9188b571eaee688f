#pragma once

#include "core/base/diagnostic.h"

/// What systems, views and handlers take, and how they are ordered.
namespace tidepool::checker::problem {

inline const Problem onlyForRoutines{"only-for-routines", "{0} is only for systems, views and handlers",
                                     "a function takes plain values, and its caller picks the entities"};
inline const Problem queryInFunction{"query-in-function", "{0} cannot take a query",
                                     "loop over it in the caller, and pass each row's components"};
inline const Problem otherQuery{"other-query", "'{0}' is not the query that the function takes",
                                "both must list the same components and filters, in the same order"};
inline const Problem nothingPrevious{
    "nothing-previous", "only a component of the match has previous values, and they are read-only",
    "write 'previous Body body', or 'world.GetPrevious<Body>(entity)' with an Entity"};
inline const Problem badRoutineParameter{
    "bad-routine-parameter", "'{0}' is not something that the engine can pass",
    "a parameter here is a component, a singleton, the input, Devices, World or a query"};
inline const Problem entityParameter{"entity-parameter", "an {0} cannot be a parameter here",
                                     "the entity that the code runs for is 'this'"};
inline const Problem filterNotComponent{"filter-not-component",
                                        "'{0}' is no component, so it cannot be a filter",
                                        "'with' and 'without' pick entities by their components"};
inline const Problem notLocal{
    "not-local", "'{0}' is not local",
    "'local' on a parameter picks a component of local entities; anything else is declared 'local'"};
inline const Problem componentOnlyLocal{"component-only-local", "'{0}' can only be on local entities",
                                        "write 'local Spawn(...)', and take it as 'local {0}'"};
inline const Problem takenTwice{"taken-twice", "'{0}' is already a parameter", "use '{1}'"};
inline const Problem contradictoryFilters{"contradictory-filters", "no entity can match both '{0}' and '{1}'",
                                          "keep one"};
inline const Problem mixedWorlds{"mixed-worlds", "'{0}' picks local entities, and '{1}' picks the match's",
                                 "an entity is in one world; write 'local' on all or on none"};
inline const Problem parameterNotAllowed{"parameter-not-allowed", "{0} cannot take '{1}': {2}", "{3}"};
inline const Problem badQueryParameter{"bad-query-parameter", "a query cannot take '{0}'",
                                       "it takes components, 'with' and 'without'"};
inline const Problem mutableQuery{"mutable-query",
                                  "the match's queries are read-only, so '{0}' cannot be 'mut'",
                                  "to change another entity, send it an event or use 'world.Set<{0}>'"};
inline const Problem bindingNamedEntity{
    "binding-named-entity", "'entity' is the handle of each row, so a component cannot have that name",
    "choose another name"};
inline const Problem wrongTrigger{"wrong-trigger", "'{0}' is not {1}"};
inline const Problem wrongSender{"wrong-sender", "a command's sender is a PlayerID",
                                 "write 'PlayerID sender'"};
inline const Problem secondCommandHandler{"second-command-handler",
                                          "the command '{0}' already has a handler, and can have only one",
                                          "let that handler send an event for the others"};
inline const Problem localEventInMatch{"local-event-in-match",
                                       "'{0}' is a local event, so the match cannot handle it",
                                       "write 'local event({0} ...)'"};
inline const Problem windowInMatch{"window-in-match",
                                   "the match cannot read '{0}', which depends on one player's window",
                                   "work it out in the input's Sample or in a view, and pass on the result"};
inline const Problem notOrderedTogether{
    "not-ordered-together", "'{0}' is {1}, so {2} cannot be ordered by it",
    "systems are ordered among systems, views among views, and handlers among those of one event"};
inline const Problem sharedRoutineName{"shared-routine-name", "'{0}' is ambiguous: it could be {1}",
                                       "write the one you mean with its parameters"};
inline const Problem noSuchSignature{"no-such-signature", "no '{0}' has these parameters; there is {1}",
                                     "list the types in order, with filters, and without names or 'mut'"};
inline const Problem stageNotEnumMember{
    "stage-not-enum-member", "a stage is a member of an enum, and '{0}' is not",
    "declare one, as in 'enum Phase {{ Early, Late }}', and write [Stage(Phase.Late)]"};

} // namespace tidepool::checker::problem
