#pragma once

#include "core/lang/syntax/expressions.h"

namespace tidepool::syntax {

enum class TokenKind : std::uint8_t {
    End,
    /// Something that the lexer has reported.
    Invalid,
    /// Also a contextual word, such as `view` or `input`.
    Identifier,
    Literal,

    // `$"a {x:F2}"` is TextStart, TextPiece, HoleStart, Identifier, HoleFormat, HoleEnd, TextEnd.
    TextStart,
    TextPiece,
    HoleStart,
    HoleFormat,
    HoleEnd,
    TextEnd,

    // Reserved words.
    Await,
    Break,
    Case,
    Component,
    Continue,
    Default,
    Else,
    Fail,
    False,
    For,
    Foreach,
    If,
    Is,
    Mut,
    Null,
    Parallel,
    Return,
    Singleton,
    Switch,
    System,
    This,
    True,
    Try,
    Var,
    While,
    With,
    Without,

    // Punctuation.
    LeftBrace,
    RightBrace,
    LeftParen,
    RightParen,
    LeftBracket,
    RightBracket,
    Comma,
    Semicolon,
    Colon,
    Dot,
    Question,
    QuestionQuestion,
    Arrow,
    Equal,
    EqualEqual,
    Bang,
    BangEqual,
    Less,
    LessEqual,
    LessLess,
    LessLessEqual,
    Greater,
    GreaterEqual,
    GreaterGreater,
    GreaterGreaterEqual,
    Plus,
    PlusEqual,
    PlusPlus,
    Minus,
    MinusEqual,
    MinusMinus,
    Star,
    StarEqual,
    Slash,
    SlashEqual,
    Percent,
    PercentEqual,
    Tilde,
    Ampersand,
    AmpersandEqual,
    AmpersandAmpersand,
    Pipe,
    PipeEqual,
    PipePipe,
    Caret,
    CaretEqual,
};

struct Token {
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    TokenKind kind = TokenKind::End;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// The bytes before it on its line, if it is the line's first token.
    std::uint32_t indentation = none;
    /// For a Literal or a TextPiece: its place in Tokens::literals.
    std::uint32_t literal = none;
    /// Its place in Tokens::documentation, if `///` lines precede it.
    std::uint32_t documentation = none;

    bool startsLine() const { return indentation != none; }
    bool isReservedWord() const { return kind >= TokenKind::Await && kind <= TokenKind::Without; }
};

struct Tokens {
    /// The last is End.
    std::vector<Token> list;
    std::vector<LiteralExpr> literals;
    std::vector<std::string> documentation;
    /// The lines that `#if` turns off.
    std::vector<SourceRange> inactive;
};

/// Of a reserved word or of punctuation.
std::string_view spellingOf(TokenKind kind);
/// A reserved word's kind, or Identifier.
TokenKind kindOfWord(std::string_view word);

struct Punctuation {
    TokenKind kind = TokenKind::Invalid;
    std::uint32_t length = 0;
};

/// The longest that `text` starts with, or Invalid. The text is not empty, and starts with no letter.
Punctuation matchPunctuation(std::string_view text);

} // namespace tidepool::syntax
