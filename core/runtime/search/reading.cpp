#include "core/runtime/search/reading.h"

#include "core/base/overloaded.h"
#include "core/lang/program/program.h"
#include "core/runtime/search/comparisons.h"
#include "core/runtime/search/names.h"

#include <algorithm>

namespace tidepool::search {
namespace {

constexpr int deepestNesting = 64;

/// any := all ('or' all)*      all := one ('and'? one)*
/// one := 'not' one | '(' any ')' | ('with' | 'without') name (',' name)* | value sign value | word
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
        if (!relationOf(next()))
            return readAlone(first);
        const Token& sign = m_tokens[m_position++];
        return readComparison(m_program, first, sign, take("a value"));
    }

    Condition readComponents(Group::Kind kind)
    {
        Group components{kind};
        do {
            components.parts.push_back({Has{requireComponent(m_program, take("a component"))}});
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
        const auto holdsWord = [&](const auto& each) { return containsIgnoringCase(each.type->name, word); };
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
    std::visit(Overloaded{[&](const Group& group) {
                              for (const Condition& part : group.parts)
                                  noteNames(question, part);
                          },
                          [&](const Comparison& comparison) {
                              noteField(comparison.left);
                              if (const auto* right = std::get_if<FieldRoute>(&comparison.right))
                                  noteField(*right);
                          },
                          [&](const RefersTo& reference) { noteField(reference.field); },
                          [&](const Has& has) { addOnce(question.components, has.component); },
                          [&](const Word&) { question.hasWords = true; }},
               condition.test);
}

} // namespace

Question readQuestion(const Program& program, std::string_view query)
{
    Question question{QueryReader(program, query).readWhole()};
    noteNames(question, question.condition);
    return question;
}

} // namespace tidepool::search
