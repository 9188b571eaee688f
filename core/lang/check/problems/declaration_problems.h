#pragma once

#include "core/base/diagnostic.h"

/// Declarations, with their modifiers, attributes and constants.
namespace tidepool::checker::problem {

inline const Problem notSupported{"not-supported", "{0} is not supported"};
inline const Problem chainTooLong{"chain-too-long",
                                  "this depends on too long a chain of other declarations: over {0} steps",
                                  "declare each one before the ones that use it"};
inline const Problem dependsOnItself{"depends-on-itself", "'{0}' depends on itself, in a cycle"};
inline const Problem containsItself{"contains-itself", "'{0}' cannot contain itself",
                                    "keep it in a 'List<{0}>', or refer to an Entity"};
inline const Problem typeTooLarge{
    "type-too-large", "'{0}' is too large for one value, which holds {1} MiB in {2} fields at all depths",
    "keep the bulk of it in a List"};
inline const Problem typeTooDeep{"type-too-deep", "containers nest more than {0} levels deep in this type",
                                 "give some levels a struct, which may hold a list of itself"};
inline const Problem tooMuchConstantText{"too-much-constant-text",
                                         "the game's constants would make over {0} MiB of text",
                                         "load long text as an asset, or build it while the game runs"};
inline const Problem notConstant{
    "not-constant", "{0} must be constant, and '{1}' is not",
    "a constant is made of literals, other constants, constructors, operators and Math functions"};
inline const Problem entityDefault{"entity-default", "the entity field '{0}' cannot have a default",
                                   "it always starts as the null entity"};
inline const Problem entityConstant{"entity-constant", "an entity cannot be a constant",
                                    "write 'default' for the null entity"};
inline const Problem localEntityInMatch{"local-entity-in-match",
                                        "'{0}' belongs to the match, so it cannot hold a LocalEntity",
                                        "use an Entity, or keep the handle in local state"};
inline const Problem badInputField{
    "bad-input-field", "the input cannot hold {0}",
    "it takes numbers, bools, enums, vectors and structs of these; send text in a command"};
inline const Problem badCommandField{
    "bad-command-field", "a command cannot hold {0}",
    "it takes numbers, bools, enums, vectors, entities, players, text, List<byte> and structs of these"};
inline const Problem secondInput{"second-input", "a game has one input, and '{0}' is already declared",
                                 "move these fields into '{0}'"};
inline const Problem badEnumStorage{"bad-enum-storage", "an enum cannot be stored as '{0}'",
                                    "write 'byte', 'ushort' or 'int'"};
inline const Problem enumValueOutOfRange{
    "enum-value-out-of-range", "'{0}' would be {1}, which is outside this enum's range of {2} to {3}"};
inline const Problem enumMemberNotYetKnown{
    "enum-member-not-yet-known", "'{0}.{1}' has no value yet",
    "a member's value can use only earlier members of its enum, and not itself"};
inline const Problem misplacedModifier{"misplaced-modifier", "'{0}' cannot go here", "it goes before {1}"};
inline const Problem misplacedAttribute{"misplaced-attribute", "[{0}] cannot go here", "it goes on {1}"};
inline const Problem attributeArguments{"attribute-arguments", "[{0}] has the wrong arguments",
                                        "write [{0}{1}]"};
inline const Problem repeatedAttribute{"repeated-attribute", "[{0}] is given twice", "keep one"};
inline const Problem conflictingAttributes{"conflicting-attributes", "[{0}] and [{1}] cannot be combined",
                                           "keep one"};
inline const Problem attributeOnWrongType{"attribute-on-wrong-type", "[{0}] cannot go on a field of type {1}",
                                          "it is for {2}"};
inline const Problem setTwice{"set-twice", "'{0}' is set twice", "keep one"};
inline const Problem badSetting{"bad-setting", "'{0}' cannot be set to this", "it takes {1}"};
inline const Problem settingOutOfRange{"setting-out-of-range", "'{0}' must be from 1 to {1}, not {2}"};
inline const Problem noScene{"no-scene", "the game has no scene to start in", "add 'scene Main {{ }}'"};
inline const Problem noStartScene{
    "no-start-scene", "no scene is named Main, so the game starts only if it is told where",
    "name one 'Main', or add 'settings {{ startScene = {0}; }}'", Severity::Warning};
inline const Problem secondMain{"second-main",
                                "a game has one scene named Main, and '{0}' is already declared",
                                "rename one, or choose with 'settings {{ startScene = {1}; }}'"};
inline const Problem sameParameters{"same-parameters",
                                    "'{0}' is already declared with the same parameter types",
                                    "to share a name, the types must differ"};
inline const Problem cannotBeMutable{
    "cannot-be-mutable", "'{0}' is read-only, so it cannot be taken as 'mut' or 'out'", "drop that word"};
inline const Problem mutableAndOut{"mutable-and-out", "a parameter cannot be both 'mut' and 'out'",
                                   "'out' can be assigned already"};
inline const Problem defaultNotAllowed{"default-not-allowed", "'{0}' cannot have a default",
                                       "only a function's read-only value parameters can"};
inline const Problem requiredAfterDefault{"required-after-default",
                                          "'{0}' needs a default, since a parameter before it has one",
                                          "move the parameters with defaults to the end"};
inline const Problem cannotBeReturned{"cannot-be-returned", "a function cannot return '{0}'",
                                      "return the values that the caller needs"};
inline const Problem misplacedAction{
    "misplaced-action",
    "an Action must be the last parameter of a function that returns void and is no method"};
inline const Problem badOperatorDeclaration{"bad-operator-declaration", "operator {0} must {1}"};
inline const Problem misplacedProperty{"misplaced-property", "{0} cannot have a property",
                                       "structs, components and singletons can; write a function instead"};

} // namespace tidepool::checker::problem
