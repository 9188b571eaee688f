#pragma once

#include "core/base/diagnostic.h"

/// The mistakes that show before any name is looked up.
namespace tidepool::syntax::problems {

// Characters and literals.

inline const Problem strayCharacter{"stray-character", "unexpected character {0}"};
inline const Problem invalidUtf8{"invalid-utf8", "the byte 0x{0:02X} is not valid UTF-8",
                                 "save the file as UTF-8"};
inline const Problem unclosedComment{"unclosed-comment", "this comment is never closed", "end it with '*/'"};
inline const Problem unclosedText{"unclosed-text", "this text is not closed on its line",
                                  "end it with '\"', and write a line break as \\n"};
inline const Problem unknownEscape{"unknown-escape", "unknown escape '{0}'", "the escapes are {1}"};
inline const Problem controlCharacter{"control-character", "text cannot hold the control character {0}"};
inline const Problem malformedChar{"malformed-char", "a char is exactly one character between single quotes",
                                   "text goes between double quotes"};
inline const Problem malformedNumber{"malformed-number", "'{0}' is not a number", "{1}"};
inline const Problem oversizedNumber{"oversized-number", "'{0}' is too large for a {1}"};
inline const Problem loneBraceInText{"lone-brace-in-text", "this '}}' closes nothing",
                                     "write '}}}}' to print a brace"};
inline const Problem unclosedHole{"unclosed-hole", "this '{{' is not closed before the text ends",
                                  "close it with '}}', or write '{{{{' to print a brace"};
inline const Problem conditionalInHole{"conditional-in-hole", "in text, ':' starts a format",
                                       "put the whole '?:' in parentheses"};

// Lines that start with '#'.

inline const Problem unknownDirective{"unknown-directive", "unknown directive '#{0}'",
                                      "the directives are #if, #elif, #else, #endif, #define and #undef"};
inline const Problem malformedDirective{"malformed-directive", "'#{0}' takes {1}"};
inline const Problem misplacedDirective{"misplaced-directive", "'#{0}' {1}"};

// Grammar.

inline const Problem expected{"expected", "expected {0}, found {1}"};
inline const Problem missingSemicolon{"missing-semicolon", "expected ';' after {0}"};
inline const Problem straySemicolon{"stray-semicolon", "this ';' ends nothing", "remove it"};
inline const Problem unclosedBrace{"unclosed-brace", "this '{{' is never closed",
                                   "a '}}' is missing before {0}"};
inline const Problem reservedWord{"reserved-word", "'{0}' is a reserved word", "choose another name"};
inline const Problem nestedTooDeeply{"nested-too-deeply", "the code is nested more than {0} levels deep",
                                     "move a part of it into a local or a function"};
inline const Problem tooManyOperations{"too-many-operations", "more than {0} operations are chained here",
                                       "move a part of them into a local or a function"};
inline const Problem tooManyErrors{"too-many-errors", "too many errors; the rest of this file was not read"};
inline const Problem notInTide{"not-in-tide", "Tide has no {0}", "{1}"};
inline const Problem notAStatement{"not-a-statement", "this expression does nothing on its own",
                                   "assign it to something, or remove it"};
inline const Problem assignmentAsValue{"assignment-as-value", "an assignment is a statement, not a value",
                                       "compare with '==', or assign on a line of its own"};
inline const Problem varWithoutValue{"var-without-value", "'var {0}' needs a value to take its type from",
                                     "give it one, or write its type"};
inline const Problem untypedConstant{"untyped-constant", "a constant's type must be written",
                                     "as in 'const int {0} = ...;'"};
inline const Problem localConstant{"local-constant", "'const' belongs at the top level of a file",
                                   "a local is read-only already: leave out 'const'"};
inline const Problem nestedDeclaration{"nested-declaration", "this declaration cannot be nested",
                                       "move it to the top level of the file"};
inline const Problem arrayWithoutLength{"array-without-length", "an array needs a length",
                                        "write '{0}[4]', or 'List<{0}>' for one that grows"};
inline const Problem markedArgument{"marked-argument", "'{0}' is not written at a call",
                                    "pass the variable alone: the function's 'mut' parameter changes it"};
inline const Problem repeatedModifier{"repeated-modifier", "'{0}' is written twice"};
inline const Problem misplacedHeader{"misplaced-header", "'{0}' must come before every declaration",
                                     "move it to the top of the file"};
inline const Problem secondNamespace{"second-namespace", "this file is already in the namespace '{0}'",
                                     "use a block for another: 'namespace Name {{ ... }}'"};
inline const Problem malformedTrigger{"malformed-trigger", "a handler's first parentheses hold {0}",
                                      "as in '{1}'"};
inline const Problem codeInSceneFile{"code-in-scene-file", "a .tprefab file holds only prefabs",
                                     "move this declaration to a .tide file"};
inline const Problem targetIsNoPath{"target-is-no-path", "an edge's target must name an entity of the prefab",
                                    "write a path such as 'Ship.Turret', or 'this'"};
inline const Problem withoutLacksTarget{"without-lacks-target",
                                        "'without' takes away only an edge, and needs its target",
                                        "as in 'without Likes(Bob);'; a component cannot be taken away"};

} // namespace tidepool::syntax::problems
