#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace tidepool::generator {

using Texts = std::vector<std::string>;

/// Where a rule may be used.
enum class Fit : std::uint8_t {
    Flat,  ///< Anywhere: it keeps no loop from being vectorised.
    Heavy, ///< Not in flat code.
    Once,  ///< Not inside a loop, where it would multiply the work.
};

/// One way to write a symbol. A pattern is Tide with holes between backticks:
///
///     `float`          An expression of exactly that type, or whatever else the rules of a symbol give
///     `+ - *`          One of these words
///     `&int`           A place that can be passed as `mut`; without one in scope, the rule is not used
///     `^`              The place that a "change" rule is about
///     `#int` `#&int`   A new name, which the pattern's blocks see as a read-only or a mutable variable
///     `#`              That name again
///     `@`              A second new name, which no other code sees
///     `block` `loop`   Statements in braces; those of a loop may break and continue
///     `action`         The same for a trailing block
struct Rule {
    std::string pattern;
    int weight = 1;
    Fit fit = Fit::Flat;
};

/// Rules by symbol. Besides types, the symbols are "statement", "change T" for statements that write a place,
/// "leaf T" for expressions that nest no deeper, and a few such as "index".
class Rules {
public:
    /// In the patterns, %T stands for each type in turn. `prefix` comes before the type in the symbol.
    void add(const Texts& types, int weight, Fit fit, const Texts& patterns, const std::string& prefix = {});
    void addLeaves(const Texts& types, int weight, const Texts& patterns);
    void addChanges(const Texts& types, int weight, Fit fit, const Texts& patterns);
    void addStatements(int weight, Fit fit, const Texts& patterns);
    const std::vector<Rule>& of(const std::string& symbol) const;

private:
    std::map<std::string, std::vector<Rule>> m_rules;
};

enum class Access : std::uint8_t { Read, Write, Lend };

/// A variable or a part of one. As a member of a type, its text is what follows the value: ".x".
struct Place {
    /// A pattern.
    std::string text;
    std::string type;
    Access access = Access::Read;
};

struct TypeShape {
    /// A pattern that makes an int of the value `^`.
    std::string digest;
    std::vector<Place> members;
};

/// The language, and what a program has declared so far.
struct Grammar {
    Rules rules;
    std::map<std::string, TypeShape> shapes;
    /// To pick from for variables and fields. One that is listed twice is twice as likely.
    Texts flatTypes;
    Texts heavyTypes;
    /// Declarations that the rules rely on.
    std::string support;
};

void addNumbers(Grammar& grammar);
void addMathFunctions(Grammar& grammar);
void addTextAndContainers(Grammar& grammar);
void addControlFlow(Grammar& grammar);
void addList(Grammar& grammar, const std::string& element);
/// Adds what every type has. A `leaf` need not tell its type, as `[]` and `null` do not.
void addType(Grammar& grammar, const std::string& type, Fit fit, const TypeShape& shape, const Texts& leaves);

std::string replaced(std::string text, const std::string& from, const std::string& to);

} // namespace tidepool::generator
