#include "tests/fuzz/programs/grammar.h"

#include <fmt/core.h>

namespace tidepool::generator {

void Rules::add(const Texts& types, int weight, Fit fit, const Texts& patterns, const std::string& prefix)
{
    for (const std::string& type : types) {
        for (const std::string& pattern : patterns)
            m_rules[prefix + type].push_back({replaced(pattern, "%T", type), weight, fit});
    }
}

void Rules::addLeaves(const Texts& types, int weight, const Texts& patterns)
{
    add(types, weight, Fit::Flat, patterns, "leaf ");
}

void Rules::addChanges(const Texts& types, int weight, Fit fit, const Texts& patterns)
{
    add(types, weight, fit, patterns, "change ");
}

void Rules::addStatements(int weight, Fit fit, const Texts& patterns)
{
    add({"statement"}, weight, fit, patterns);
}

const std::vector<Rule>& Rules::of(const std::string& symbol) const
{
    static const std::vector<Rule> none;
    const auto found = m_rules.find(symbol);
    return found == m_rules.end() ? none : found->second;
}

void addType(Grammar& grammar, const std::string& type, Fit fit, const TypeShape& shape, const Texts& leaves)
{
    grammar.shapes[type] = shape;
    (fit == Fit::Flat ? grammar.flatTypes : grammar.heavyTypes).push_back(type);
    grammar.rules.add({type}, 3, Fit::Flat, {"(`bool` ? `%T` : `%T`)"});
    grammar.rules.addChanges({type}, 6, Fit::Flat, {"`^` = `%T`;"});

    const std::string typer = fmt::format("As{}", grammar.shapes.size());
    bool needsTyper = false;
    for (const std::string& leaf : leaves) {
        const bool isVague =
            leaf.starts_with('[') || leaf == "null" || leaf == "default" || type.ends_with('?');
        grammar.rules.addLeaves({type}, 2, {isVague ? fmt::format("{}({})", typer, leaf) : leaf});
        needsTyper |= isVague;
    }
    if (needsTyper)
        grammar.support += fmt::format("{0} {1}({0} value) {{ return value; }}\n", type, typer);
}

std::string replaced(std::string text, const std::string& from, const std::string& to)
{
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

} // namespace tidepool::generator
