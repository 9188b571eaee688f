#pragma once

#include "core/base/diagnostic.h"

/// Relationships and their edges.
namespace tidepool::checker::problem {

inline const Problem cascadeNeedsMore{"cascade-needs-more", "[CascadeDelete] needs {0} too",
                                      "write '[Exclusive, ReverseIndex, CascadeDelete]'"};
inline const Problem targetDeclared{"target-declared",
                                    "'{0}' has a 'target' already, as every relationship has",
                                    "declare only the payload; the target is given as in '{0}(entity)'"};
inline const Problem localFieldInEdge{"local-field-in-edge",
                                      "'{0}' is a relationship, so it cannot have 'local' fields",
                                      "keep this machine's state in a 'local' field of a component"};

inline const Problem edgeNeedsTarget{"edge-needs-target", "an edge of '{0}' needs one target",
                                     "write '{0}(entity)', or '{0}(entity) {{ field = value }}'"};
inline const Problem notARelationship{"not-a-relationship",
                                      "'{0}' is not a relationship, so it has no target", "{1}"};
inline const Problem targetInPayload{"target-in-payload", "'target' is no part of the payload",
                                     "give it in the parentheses: '{0}(entity)'"};
inline const Problem edgeAcrossWorlds{"edge-across-worlds", "'{0}' links {1}", "{2}"};
inline const Problem edgeInNewMatch{"edge-in-new-match",
                                    "a match starts with no entity for '{0}' to point at",
                                    "add the edge in the scene's Spawned handler"};
inline const Problem exclusiveTwice{"exclusive-twice", "'{0}' is given twice, but it is [Exclusive]",
                                    "keep one, or drop [Exclusive] to allow several targets"};

inline const Problem targetIsReadOnly{"target-is-read-only", "the target of an edge is read-only",
                                      "to link to another entity, write 'entity.Add({0}(other))'"};
inline const Problem edgeReplaced{
    "edge-replaced", "'{1}' cannot be replaced as a whole, since the target of an edge is read-only",
    "assign its fields, or link anew with 'entity.Add({0}(other))'"};
inline const Problem mutableEdgeInC{
    "mutable-edge-in-c", "C cannot take '{0}' as 'mut': it could change the target",
    "drop 'mut', or pass the fields that C is to change to an extern function"};
inline const Problem severalEdges{"several-edges",
                                  "an entity can have several '{0}' edges, so there is no one to {1}", "{2}"};
inline const Problem sparseEdgeChanged{
    "sparse-edge-changed", "'{0}' is a sparse relationship, so its edges cannot be changed in place",
    "replace the edge with 'entity.Add({0}(target))'"};

inline const Problem sparseTargetFilter{"sparse-target-filter",
                                        "'{0}' is sparse, so a filter cannot pick one of its targets",
                                        "write 'with {0}', and compare the target in the body"};
inline const Problem filterTargetForm{
    "filter-target-form", "a filter takes its target from a singleton's field, and '{1}' is not one",
    "keep the entity in a singleton, and write 'with {0}(Rules.leader)'"};
inline const Problem filterTargetType{"filter-target-type", "'{1}' is {2}, but the target of '{0}' is {3}",
                                      "name a field of the type {3}"};
inline const Problem filterTargetIsLocal{"filter-target-is-local",
                                         "'{0}' is a 'local' field, which a filter cannot read",
                                         "keep the entity in a 'local singleton'"};

} // namespace tidepool::checker::problem
