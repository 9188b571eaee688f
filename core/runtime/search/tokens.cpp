#include "core/runtime/search/tokens.h"

#include <algorithm>
#include <array>

namespace tidepool::search {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view wordEnds = " \t\r\n()<>=!,&|\"'";
constexpr std::array<std::string_view, 6> keywords{"and", "or", "not", "with", "without", "contains"};

struct Spelling {
    std::string_view written;
    std::string_view meant;
};

/// Longer ones come first.
constexpr Spelling spellings[] = {{"==", "=="}, {"!=", "!="}, {"<=", "<="}, {">=", ">="}, {"&&", "and"},
                                  {"||", "or"}, {"&", "and"}, {"|", "or"},  {"=", "=="},  {"!", "not"},
                                  {"<", "<"},   {">", ">"},   {"(", "("},   {")", ")"},   {",", ","}};

Token scanQuoted(std::string_view query, std::size_t& at)
{
    Token token{Token::Kind::Quoted, {}, at};
    const char quote = query[at++];
    for (; at < query.size() && query[at] != quote; ++at) {
        const bool isEscaped = query[at] == '\\' && at + 1 < query.size();
        const char character = query[isEscaped ? ++at : at];
        token.text += isEscaped && character == 'n' ? '\n' : isEscaped && character == 't' ? '\t' : character;
    }
    if (at++ == query.size())
        throw Mistake(token.offset, "This text has no closing quote.");
    return token;
}

Token scanToken(std::string_view query, std::size_t& at)
{
    const std::size_t start = at;
    if (query[at] == '"' || query[at] == '\'')
        return scanQuoted(query, at);
    for (const auto& [written, meant] : spellings) {
        if (query.substr(at).starts_with(written)) {
            at += written.size();
            return {Token::Kind::Symbol, std::string(meant), start};
        }
    }
    at = std::min(query.find_first_of(wordEnds, at), query.size());
    const std::string_view word = query.substr(start, at - start);
    // On its own, `or` is the start of `orc`.
    const bool isAlone = start == query.find_first_not_of(spaces) && at == query.size();
    const bool isKeyword = !isAlone && std::ranges::count(keywords, word) > 0;
    return {isKeyword ? Token::Kind::Symbol : Token::Kind::Word, std::string(word), start};
}

} // namespace

std::vector<Token> tokenize(std::string_view query)
{
    std::vector<Token> tokens;
    for (std::size_t at = 0; (at = query.find_first_not_of(spaces, at)) != std::string_view::npos;)
        tokens.push_back(scanToken(query, at));
    tokens.push_back({.offset = query.size()});
    return tokens;
}

} // namespace tidepool::search
