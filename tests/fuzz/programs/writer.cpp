#include "tests/fuzz/programs/writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace tidepool::generator {
namespace {

bool contains(const std::string& text, std::string_view part)
{
    return text.find(part) != std::string::npos;
}

bool isFlatType(const Grammar& grammar, const std::string& type)
{
    return std::ranges::count(grammar.flatTypes, type) > 0;
}

/// An empty type stands for any.
std::vector<const Place*> placesIn(const Scope& scope, const std::string& type, Access access)
{
    std::vector<const Place*> found;
    for (const Place& place : scope.places) {
        if ((type.empty() || place.type == type) && place.access >= access)
            found.push_back(&place);
    }
    return found;
}

bool canLendAll(const std::string& pattern, const Scope& scope)
{
    bool isHole = false;
    std::istringstream pieces(pattern);
    for (std::string piece; std::getline(pieces, piece, '`'); isHole = !isHole) {
        if (isHole && piece[0] == '&' && !contains(piece, " ") &&
            placesIn(scope, piece.substr(1), Access::Lend).empty())
            return false;
    }
    return true;
}

bool fits(const Rule& rule, const Scope& scope)
{
    const std::string& pattern = rule.pattern;
    if ((rule.fit == Fit::Heavy && scope.isFlat) || (rule.fit == Fit::Once && scope.isInLoop))
        return false;
    if (scope.isInAction && contains(pattern, "await "))
        return false;
    if (scope.blockDepth <= 0 &&
        (contains(pattern, "`block`") || contains(pattern, "`loop`") || contains(pattern, "`action`")))
        return false;
    return !contains(pattern, "`&") || canLendAll(pattern, scope);
}

} // namespace

/// The state of one pattern while it is filled.
struct Writer::Filling {
    const Scope& scope;
    int depth;
    std::string subject;
    /// What `#` declares.
    Place variable;
    std::string hiddenName;
};

std::string Writer::fill(const std::string& pattern, const Scope& scope, int depth,
                         const std::string& subject)
{
    Filling filling{scope, depth, subject};
    std::string text;
    bool isHole = false;
    std::istringstream pieces(pattern);
    for (std::string piece; std::getline(pieces, piece, '`'); isHole = !isHole)
        text += isHole ? fillHole(piece, filling) : piece;
    return text;
}

std::string Writer::fillHole(const std::string& hole, Filling& filling)
{
    if (contains(hole, " ")) {
        std::istringstream words(hole);
        return m_dice.pick(Texts(std::istream_iterator<std::string>(words), {}));
    }
    if (hole == "block" || hole == "loop" || hole == "action")
        return block(hole, filling);
    switch (hole.front()) {
    case '^': return filling.subject;
    case '&':
        return fill(somePlace(placesIn(filling.scope, hole.substr(1), Access::Lend))->text, filling.scope, 0);
    case '@':
        if (filling.hiddenName.empty())
            filling.hiddenName = newName();
        return filling.hiddenName;
    case '#':
        if (hole.starts_with("#&"))
            filling.variable = {newName(), hole.substr(2), Access::Lend};
        else if (hole != "#")
            filling.variable = {newName(), hole.substr(1)};
        return filling.variable.text;
    default: return expression(hole, filling.scope, filling.depth);
    }
}

std::string Writer::block(const std::string& kind, const Filling& filling)
{
    Scope inner = filling.scope;
    --inner.blockDepth;
    inner.isInLoop |= kind != "block";
    inner.isInAction |= kind == "action";
    if (kind == "loop")
        inner.rules.addStatements(12, Fit::Flat, {"if (`bool`) `break continue`;"});
    if (!filling.variable.text.empty())
        declare(inner, filling.variable);
    const std::string body = statements(inner, m_dice.between(1, 3));
    return "\n{\n" + body + digests(inner, filling.scope.places.size()) + "}\n";
}

std::string Writer::expression(const std::string& type, const Scope& scope, int depth)
{
    if (depth > 0 && m_dice.chance(80)) {
        if (const Rule* rule = someRule(type, scope))
            return fill(rule->pattern, scope, depth - 1);
    }
    std::vector<const Place*> places = placesIn(scope, type, Access::Read);
    if (depth < 0)
        std::erase_if(places, [](const Place* place) { return contains(place->text, "`"); });
    // The optimiser folds away most of what has the same operand twice.
    if (m_dice.chance(80))
        std::erase_if(places, [&](const Place* place) { return place->text == m_lastRead; });
    if (!places.empty() && m_dice.chance(80)) {
        const Place& place = *somePlace(places);
        m_lastRead = place.text;
        return fill(place.text, scope, std::min(depth, 1) - 1);
    }
    const Rule* leaf = someRule("leaf " + type, scope);
    if (!leaf)
        throw std::logic_error("no rule gives a " + type);
    return fill(leaf->pattern, scope, std::min(depth, 1) - 1);
}

const Rule* Writer::someRule(const std::string& symbol, const Scope& scope)
{
    std::vector<const Rule*> lots;
    for (const Rules* rules : {&m_grammar.rules, &scope.rules}) {
        for (const Rule& rule : rules->of(symbol)) {
            if (fits(rule, scope))
                lots.insert(lots.end(), rule.weight, &rule);
        }
    }
    return lots.empty() ? nullptr : m_dice.pick(lots);
}

/// Later ones are likelier, so that values flow from one statement into the next.
const Place* Writer::somePlace(const std::vector<const Place*>& places)
{
    const std::size_t first = m_dice.below(places.size());
    return places[std::max(first, m_dice.below(places.size()))];
}

std::string Writer::statements(Scope& scope, int count)
{
    std::string text;
    for (int index = 0; index < count; ++index) {
        const int roll = m_dice.between(1, 100);
        if (roll <= 20)
            text += declaration(scope, m_dice.pick({Access::Read, Access::Lend}));
        else if (const Rule* rule = roll <= 55 ? someRule("statement", scope) : nullptr)
            text += fill(rule->pattern, scope) + '\n';
        else
            text += change(scope);
    }
    return text;
}

std::string Writer::declaration(Scope& scope, Access access)
{
    const std::string& type = someType(scope.isFlat);
    const std::string value = expression(type, scope, 2);
    const std::string name = newName();
    declare(scope, {name, type, access});
    return fmt::format("{}{} {} = {};\n", access == Access::Read ? "" : "mut ",
                       m_dice.chance(50) ? "var" : type, name, value);
}

std::string Writer::change(const Scope& scope)
{
    std::vector<const Place*> places = placesIn(scope, {}, Access::Write);
    std::erase_if(places,
                  [&](const Place* place) { return m_grammar.rules.of("change " + place->type).empty(); });
    if (places.empty())
        return {};
    const Place& place = *m_dice.pick(places);
    const std::string subject = fill(place.text, scope, 0);
    const Rule& rule = *someRule("change " + place.type, scope);
    return fill(rule.pattern, scope, m_dice.pick({1, 2, 2, 3}), subject) + '\n';
}

std::string Writer::digests(const Scope& scope, std::size_t firstPlace)
{
    std::string text;
    for (std::size_t index = firstPlace; index < scope.places.size() && !scope.sink.empty(); ++index) {
        const Place& place = scope.places[index];
        const std::string& digest = m_grammar.shapes.at(place.type).digest;
        if (!digest.empty() && place.text.find_first_of(".[") == std::string::npos)
            text += fmt::format("{0} = {0} * 31 + {1};\n", scope.sink, fill(digest, scope, 0, place.text));
    }
    return text;
}

void Writer::declare(Scope& scope, const Place& variable) const
{
    const TypeShape& shape = m_grammar.shapes.at(variable.type);
    // Components and the like have no digest. They are not values, but their fields are.
    const bool isTooHeavy = scope.isFlat && !shape.digest.empty() && !isFlatType(m_grammar, variable.type);
    if (isTooHeavy && !scope.peeks)
        return;
    if (!isTooHeavy)
        scope.places.push_back(variable);
    for (const Place& member : shape.members) {
        // Text or a container in a field of a list's item cannot be changed in place.
        const bool isFrozen = variable.access == Access::Write && member.text.front() == '.' &&
                              !isFlatType(m_grammar, member.type);
        declare(scope, {variable.text + member.text, member.type,
                        isFrozen || isTooHeavy ? Access::Read : std::min(variable.access, member.access)});
    }
}

const std::string& Writer::someType(bool isFlat)
{
    return m_dice.pick(isFlat || m_dice.chance(45) ? m_grammar.flatTypes : m_grammar.heavyTypes);
}

} // namespace tidepool::generator
