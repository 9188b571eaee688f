#include "core/runtime/search/reading.h"

#include "core/base/ascii.h"
#include "core/base/overloaded.h"
#include "core/lang/program/program.h"
#include "core/runtime/search/comparisons.h"
#include "core/runtime/search/names.h"

#include <algorithm>
#include <set>

namespace tidepool::search {
namespace {

constexpr int deepestNesting = 64;

Condition ofSomeEdge(ComponentId relationship, std::vector<Condition> parts)
{
    return {SomeEdge{relationship, {Group::Kind::All, std::move(parts)}}};
}

/// Calls `visit` with every test in a condition that is not made of others.
template <class Visit>
void forEachTest(const Condition& condition, const Visit& visit)
{
    const auto visitParts = [&](const Group& group) {
        for (const Condition& part : group.parts)
            forEachTest(part, visit);
    };
    std::visit(Overloaded{visitParts, [&](const SomeEdge& some) { visitParts(some.all); },
                          [&](const auto& test) { visit(test); }},
               condition.test);
}

/// A visitor of the tests that read fields, which calls `note` with each of those.
template <class Note>
auto readingFields(const Note& note)
{
    return Overloaded{[&note](const Comparison& comparison) {
                          note(comparison.left);
                          if (const auto* right = std::get_if<FieldRoute>(&comparison.right))
                              note(*right);
                      },
                      [&note](const RefersTo& reference) { note(reference.field); }};
}

/// Lets a comparison pass if it does for some edge of each relationship that it reads, but for `chosen`.
Condition overAllEdges(Condition condition, std::optional<ComponentId> chosen = {})
{
    std::set<ComponentId> relationships;
    const auto note = [&](const FieldRoute& field) {
        if (field.hasManyEdges && std::get<ComponentId>(field.owner) != chosen)
            relationships.insert(std::get<ComponentId>(field.owner));
    };
    forEachTest(condition, Overloaded{readingFields(note), [](const Has&) {}, [](const Word&) {}});
    for (const ComponentId relationship : relationships)
        condition = ofSomeEdge(relationship, {std::move(condition)});
    return condition;
}

/// any := all ('or' all)*      all := one ('and'? one)*
/// one := 'not' one | '(' any ')' | ('with' | 'without') name (',' name)* | value sign value | word
/// A name, or the start of a value, may be a relationship with a target: `Likes(Bob)`.
class QueryReader {
public:
    QueryReader(const Program& program, std::string_view query)
        : m_program(program), m_tokens(tokenize(query))
    {}

    Condition readWhole()
    {
        if (next().kind == Token::Kind::End)
            return {};
        Condition condition = readAny(0);
        if (next().kind != Token::Kind::End)
            throw Mistake(next().offset, "This ')' closes nothing.");
        return condition;
    }

private:
    const Token& next() const { return m_tokens[m_position]; }

    bool accept(std::string_view symbol)
    {
        const bool isThere = next().is(symbol);
        m_position += isThere;
        return isThere;
    }

    /// A word, or text in quotes.
    const Token& take(std::string_view wanted)
    {
        if (next().kind == Token::Kind::End)
            throw Mistake(next().offset, "Expected {} after '{}'.", wanted, m_tokens[m_position - 1].text);
        if (next().kind == Token::Kind::Symbol)
            throw Mistake(next().offset, "Expected {} before '{}'.", wanted, next().text);
        return m_tokens[m_position++];
    }

    Condition readAny(int depth)
    {
        Group any{Group::Kind::Any};
        do {
            any.parts.push_back(readAll(depth));
        } while (accept("or"));
        return any.parts.size() == 1 ? std::move(any.parts.front()) : Condition{std::move(any)};
    }

    Condition readAll(int depth)
    {
        Group all{Group::Kind::All};
        do {
            all.parts.push_back(readOne(depth));
        } while (accept("and") || !(next().kind == Token::Kind::End || next().is("or") || next().is(")")));
        return all.parts.size() == 1 ? std::move(all.parts.front()) : Condition{std::move(all)};
    }

    Condition readOne(int depth)
    {
        const std::size_t start = next().offset;
        if (depth > deepestNesting)
            throw Mistake(start, "This is nested more than {} deep.", deepestNesting);
        if (accept("not"))
            return {Group{Group::Kind::None, {readOne(depth + 1)}}};
        if (accept("with"))
            return readComponents(Group::Kind::All);
        if (accept("without"))
            return readComponents(Group::Kind::None);
        if (accept("(")) {
            Condition inner = readAny(depth + 1);
            if (!accept(")"))
                throw Mistake(start, "This '(' is never closed.");
            return inner;
        }
        const Token& first = take("a name or a field");
        if (const std::optional<ComponentId> relationship = relationshipWithTarget(first))
            return readEdge(*relationship, first);
        return overAllEdges(readTest(first));
    }

    Condition readTest(const Token& first)
    {
        if (!relationOf(next()))
            return readAlone(first);
        const Token& sign = m_tokens[m_position++];
        return readComparison(m_program, first, sign, take("a value"));
    }

    /// With a space before the parenthesis, or after any other word, that opens a group.
    std::optional<ComponentId> relationshipWithTarget(const Token& word) const
    {
        if (word.kind != Token::Kind::Word || !next().is("(") ||
            next().offset != word.offset + word.text.size())
            return std::nullopt;
        const std::optional<FieldRoute> route = findRoute(m_program, word);
        const auto* id = route && route->steps.empty() ? std::get_if<ComponentId>(&route->owner) : nullptr;
        return id && m_program[*id].relationship ? std::optional(*id) : std::nullopt;
    }

    /// What follows the name: `(Bob)`, and perhaps `.strength > 1`.
    Condition readEdge(ComponentId relationship, const Token& name)
    {
        const std::size_t opening = m_tokens[m_position++].offset;
        const Token field{Token::Kind::Word, name.text + ".target", name.offset};
        std::vector<Condition> parts{
            readComparison(m_program, field, {Token::Kind::Symbol, "==", opening}, take("a target"))};
        const std::size_t end = next().offset + 1;
        if (!accept(")"))
            throw Mistake(opening, "This '(' is never closed.");
        if (next().kind == Token::Kind::Word && next().offset == end && next().text.starts_with('.')) {
            // Placed so that a mistake in the field has its own column.
            const Token payload{Token::Kind::Word, name.text + m_tokens[m_position++].text,
                                end - name.text.size()};
            parts.push_back(overAllEdges(readTest(payload), relationship));
        }
        return ofSomeEdge(relationship, std::move(parts));
    }

    Condition readComponents(Group::Kind kind)
    {
        Group components{kind};
        do {
            const Token& name = take("a component");
            const std::optional<ComponentId> relationship = relationshipWithTarget(name);
            components.parts.push_back(relationship ? readEdge(*relationship, name)
                                                    : Condition{Has{requireComponent(m_program, name)}});
        } while (accept(","));
        return {std::move(components)};
    }

    Condition readAlone(const Token& word) const
    {
        if (word.kind == Token::Kind::Quoted)
            return {Word{word.text}};
        if (word.text.size() == 1 && std::string_view("+-*/%").find(word.text) != std::string_view::npos)
            throw Mistake(word.offset, "A query does no arithmetic.");
        if (word.text.find_first_of(".[") == std::string::npos || isPartOfQualifiedName(word.text))
            return {Word{word.text}};
        const FieldRoute field = requireRoute(m_program, word).unwrapped();
        if (field.type->kind != TypeKind::Bool)
            throw Mistake(next().offset, "Expected a comparison, such as == or <, after '{}'.", field.name);
        return {Comparison{field, Relation::Unequal, std::int64_t{0}}};
    }

    bool isPartOfQualifiedName(std::string_view word) const
    {
        const auto holdsWord = [&](const auto& each) {
            return ascii::containsIgnoringCase(each.type->name, word);
        };
        return std::ranges::any_of(m_program.components, holdsWord) ||
               std::ranges::any_of(m_program.singletons, holdsWord);
    }

    const Program& m_program;
    std::vector<Token> m_tokens;
    std::size_t m_position = 0;
};

void noteNames(Question& question, const Condition& condition)
{
    const auto addOnce = [](auto& ids, auto id) {
        if (std::ranges::count(ids, id) == 0)
            ids.push_back(id);
    };
    const auto noteField = [&](const FieldRoute& field) {
        question.readsValues = true;
        std::visit(Overloaded{[&](ComponentId id) { addOnce(question.components, id); },
                              [&](SingletonId id) { addOnce(question.singletons, id); }},
                   field.owner);
    };
    forEachTest(condition, Overloaded{readingFields(noteField),
                                      [&](const Has& has) { addOnce(question.components, has.component); },
                                      [&](const Word&) { question.hasWords = true; }});
}

} // namespace

Question readQuestion(const Program& program, std::string_view query)
{
    Question question{QueryReader(program, query).readWhole()};
    noteNames(question, question.condition);
    return question;
}

} // namespace tidepool::search
