#include "core/lang/syntax/lexer/token.h"

#include <algorithm>
#include <array>
#include <functional>

namespace tidepool::syntax {
namespace {

struct Spelling {
    TokenKind kind;
    std::string_view text;
};

constexpr Spelling spellings[] = {
    {TokenKind::Await, "await"},
    {TokenKind::Break, "break"},
    {TokenKind::Case, "case"},
    {TokenKind::Component, "component"},
    {TokenKind::Continue, "continue"},
    {TokenKind::Default, "default"},
    {TokenKind::Else, "else"},
    {TokenKind::Fail, "fail"},
    {TokenKind::False, "false"},
    {TokenKind::For, "for"},
    {TokenKind::Foreach, "foreach"},
    {TokenKind::If, "if"},
    {TokenKind::Is, "is"},
    {TokenKind::Mut, "mut"},
    {TokenKind::Null, "null"},
    {TokenKind::Parallel, "parallel"},
    {TokenKind::Return, "return"},
    {TokenKind::Singleton, "singleton"},
    {TokenKind::Switch, "switch"},
    {TokenKind::System, "system"},
    {TokenKind::This, "this"},
    {TokenKind::True, "true"},
    {TokenKind::Try, "try"},
    {TokenKind::Var, "var"},
    {TokenKind::While, "while"},
    {TokenKind::With, "with"},
    {TokenKind::Without, "without"},
    {TokenKind::LeftBrace, "{"},
    {TokenKind::RightBrace, "}"},
    {TokenKind::LeftParen, "("},
    {TokenKind::RightParen, ")"},
    {TokenKind::LeftBracket, "["},
    {TokenKind::RightBracket, "]"},
    {TokenKind::Comma, ","},
    {TokenKind::Semicolon, ";"},
    {TokenKind::Colon, ":"},
    {TokenKind::Dot, "."},
    {TokenKind::Question, "?"},
    {TokenKind::QuestionQuestion, "??"},
    {TokenKind::Arrow, "=>"},
    {TokenKind::Equal, "="},
    {TokenKind::EqualEqual, "=="},
    {TokenKind::Bang, "!"},
    {TokenKind::BangEqual, "!="},
    {TokenKind::Less, "<"},
    {TokenKind::LessEqual, "<="},
    {TokenKind::LessLess, "<<"},
    {TokenKind::LessLessEqual, "<<="},
    {TokenKind::Greater, ">"},
    {TokenKind::GreaterEqual, ">="},
    {TokenKind::GreaterGreater, ">>"},
    {TokenKind::GreaterGreaterEqual, ">>="},
    {TokenKind::Plus, "+"},
    {TokenKind::PlusEqual, "+="},
    {TokenKind::PlusPlus, "++"},
    {TokenKind::Minus, "-"},
    {TokenKind::MinusEqual, "-="},
    {TokenKind::MinusMinus, "--"},
    {TokenKind::Star, "*"},
    {TokenKind::StarEqual, "*="},
    {TokenKind::Slash, "/"},
    {TokenKind::SlashEqual, "/="},
    {TokenKind::Percent, "%"},
    {TokenKind::PercentEqual, "%="},
    {TokenKind::Tilde, "~"},
    {TokenKind::Ampersand, "&"},
    {TokenKind::AmpersandEqual, "&="},
    {TokenKind::AmpersandAmpersand, "&&"},
    {TokenKind::Pipe, "|"},
    {TokenKind::PipeEqual, "|="},
    {TokenKind::PipePipe, "||"},
    {TokenKind::Caret, "^"},
    {TokenKind::CaretEqual, "^="},
};

/// Longest first.
const std::vector<Spelling>& spellingsStartingWith(char first)
{
    static const auto table = [] {
        std::array<std::vector<Spelling>, 256> byFirst;
        for (const Spelling& spelling : spellings)
            byFirst[static_cast<unsigned char>(spelling.text.front())].push_back(spelling);
        for (auto& group : byFirst)
            std::ranges::sort(group, std::greater{}, [](const Spelling& each) { return each.text.size(); });
        return byFirst;
    }();
    return table[static_cast<unsigned char>(first)];
}

} // namespace

std::string_view spellingOf(TokenKind kind)
{
    const auto* found = std::ranges::find(spellings, kind, &Spelling::kind);
    return found == std::end(spellings) ? std::string_view() : found->text;
}

TokenKind kindOfWord(std::string_view word)
{
    for (const Spelling& spelling : spellingsStartingWith(word.front())) {
        if (spelling.text == word)
            return spelling.kind;
    }
    return TokenKind::Identifier;
}

Punctuation matchPunctuation(std::string_view text)
{
    for (const Spelling& spelling : spellingsStartingWith(text.front())) {
        if (text.starts_with(spelling.text))
            return {spelling.kind, static_cast<std::uint32_t>(spelling.text.size())};
    }
    return {};
}

} // namespace tidepool::syntax
