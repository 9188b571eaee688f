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

} // namespace tidepool::checker::problem
