#pragma once

#include "tests/fuzz/programs/dice.h"
#include "tests/fuzz/programs/grammar.h"

namespace tidepool::generator {

/// What code can use at one point of a program.
struct Scope {
    std::vector<Place> places;
    /// Those that hold only here, such as the way to return.
    Rules rules;
    /// Whether it keeps to what can be vectorised.
    bool isFlat = true;
    /// Whether flat code still reads numbers out of text and containers, as it then does for excluded rows
    /// too.
    bool peeks = false;
    bool isInLoop = false;
    bool isInAction = false;
    /// How many more blocks may nest.
    int blockDepth = 2;
    /// An int into which each block folds its variables, lest the optimiser drop them. May be empty.
    std::string sink;
};

/// Fills the holes of patterns, from left to right. See `Rule` for what they mean.
class Writer {
public:
    Writer(Dice& dice, const Grammar& grammar) : m_dice(dice), m_grammar(grammar) {}

    /// Its expressions nest that deep at most. `subject` is what `^` stands for.
    std::string fill(const std::string& pattern, const Scope& scope, int depth = 2,
                     const std::string& subject = {});
    /// A line or more each. The variables that they declare are added to the scope.
    std::string statements(Scope& scope, int count);
    /// Declares a variable of some type.
    std::string declaration(Scope& scope, Access access);
    /// Writes to some place in scope. Empty if there is none.
    std::string change(const Scope& scope);
    /// Folds the variables from `firstPlace` on into the scope's sink.
    std::string digests(const Scope& scope, std::size_t firstPlace);

    /// Adds a variable, and all of its parts.
    void declare(Scope& scope, const Place& variable) const;
    const std::string& someType(bool isFlat);

private:
    struct Filling;

    std::string fillHole(const std::string& hole, Filling& filling);
    std::string block(const std::string& kind, const Filling& filling);
    std::string expression(const std::string& type, const Scope& scope, int depth);
    /// Null if there is none.
    const Rule* someRule(const std::string& symbol, const Scope& scope);
    const Place* somePlace(const std::vector<const Place*>& places);
    std::string newName() { return 'v' + std::to_string(++m_nameCount); }

    Dice& m_dice;
    const Grammar& m_grammar;
    int m_nameCount = 0;
    std::string m_lastRead;
};

} // namespace tidepool::generator
