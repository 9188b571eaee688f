#pragma once

#include "core/base/diagnostic.h"

/// Values of the wrong type, and types that cannot be.
namespace tidepool::checker::problem {

inline const Problem typeMismatch{"type-mismatch", "expected {2}, but '{0}' is {1}"};
inline const Problem noValue{"no-value", "'{0}' gives no value: it is void"};
inline const Problem notAValue{"not-a-value", "'{0}' is a {1}, which cannot be stored or used as a value",
                               "{2}"};
inline const Problem notAValueType{"not-a-value-type", "nothing can be stored as '{0}'"};
inline const Problem notStorable{"not-storable", "'{0}' is {1}, so it cannot be a field or an element",
                                 "use a struct for the data, or keep the Entity"};
inline const Problem containerArguments{"container-arguments", "'{0}' has the wrong number of type arguments",
                                        "write it like '{0}<{1}>'"};
inline const Problem unexpectedTypeArguments{"unexpected-type-arguments", "'{0}' takes no type arguments"};
inline const Problem badKeyType{"bad-key-type", "{0} cannot be a key",
                                "keys are integers, chars, enums, entities, players and text"};
inline const Problem badArrayLength{
    "bad-array-length", "an array holds from 1 to {1} elements in all, not {0}", "a List has no limit"};
inline const Problem typeless{"typeless", "'{0}' has no type of its own, and nothing here gives it one",
                              "write the type, as in 'List<int> items = [1, 2];'"};
inline const Problem typelessMismatch{"typeless-mismatch", "expected {1}, which '{0}' cannot be"};
inline const Problem notARecord{"not-a-record", "'{0}' is not written with braces", "write '{1}'"};
inline const Problem wrongItemCount{"wrong-item-count", "{0} needs exactly {1} items, not {2}"};
inline const Problem mapLiteral{"map-literal", "a map starts empty",
                                "write '[]', and then 'map[key] = value;'"};
inline const Problem notPrintable{"not-printable", "'{0}' cannot be printed, since {1} has no form as text",
                                  "print its parts"};
inline const Problem badFormat{
    "bad-format", "'{0}' is not a format for {1}",
    "F0 to F9 give decimals; for integers, D1 to D32 pad with zeros and X to X8 give hex"};
inline const Problem branchesDiffer{"branches-differ", "one branch is {0} and the other is {1}",
                                    "convert one, so that both have the same type"};
inline const Problem badOperands{"bad-operands", "operator '{0}' cannot take {1}"};
inline const Problem resultDoesNotFit{"result-does-not-fit", "'{0}=' gives {1} here, but '{2}' is {3}",
                                      "convert the right side with '{3}(...)'"};
inline const Problem notIndexable{"not-indexable", "'{0}' is {1}, which cannot be indexed",
                                  "lists, arrays, maps and text can"};
inline const Problem tooManyIndexes{"too-many-indexes", "{0} takes one index",
                                    "for a container of containers, write '[i][j]'"};
inline const Problem notIterable{"not-iterable", "'{0}' is {1}, which 'foreach' cannot go through",
                                 "it takes a list, an array, a map, a set, text or a query"};
inline const Problem itemHasNoType{"item-has-no-type", "a query's row or a map's entry has no type to write",
                                   "write 'var {0}'"};

} // namespace tidepool::checker::problem
