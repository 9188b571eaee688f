#include "tests/fuzz/engine/text_mutator.h"

#include "tests/fuzz/targets/samples.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <functional>

namespace tidepool::fuzz {
namespace {

// clang-format off
constexpr std::string_view edgeNumbers[] = {
    "0", "1", "-1", "2", "31", "32", "64", "255", "256", "65536", "2147483647", "-2147483648", "4294967295",
    "9223372036854775807", "0.5", "-0.0", "1e-45", "3e38", "-3e38", "1e308", "0xFFFFFFFF", "90deg"};
constexpr std::string_view operators[] = {
    "+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "&&", "||", "==", "!=", "<", ">=", "??", "=", "+="};
/// `{0}` is a phrase of the text, and `{1}` another.
constexpr std::string_view phraseForms[] = {
    "{1}", "{1}", "{1}", "{1}", "", "{0} {1}", "{1} {0}", "{0}, {1}", "{0}.{1}", "{0}[{1}]", "{0}({1})", "{0}?",
    "-{0}", "!{0}", "({0} ?? {1})", "(true ? {0} : {1})", "[{0}, {1}]", "List<{0}>", "$\"{{{0}}}\"", "{0} {{ }}",
    "await {0}", "try {0}", "mut {0}", "local {0}", "default", "null", "this", "\"\"", "[]"};
// clang-format on

/// Of the brackets that the text starts with, and all in them. 0 if it starts with none.
std::size_t lengthOfBrackets(std::string_view text)
{
    int depth = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char byte = text[index];
        depth += byte == '(' || byte == '[' || byte == '{'   ? 1
                 : byte == ')' || byte == ']' || byte == '}' ? -1
                                                             : 0;
        if (depth <= 0)
            return index == 0 ? 0 : index + 1;
    }
    return 0;
}

bool isNumber(std::string_view piece)
{
    return std::isdigit(static_cast<unsigned char>(piece.front()));
}

bool isOperator(std::string_view piece)
{
    return std::ranges::count(operators, piece) > 0;
}

} // namespace

std::string TextMutator::mutate(std::string_view text, std::string_view donor)
{
    const std::size_t kind = below(5);
    const Swap swap = kind < 2   ? swapPiece(text, donor)
                      : kind < 4 ? swapPhrase(text, donor)
                                 : swapLine(text, donor);
    return std::string(text).replace(swap.old.data() - text.data(), swap.old.size(), swap.fresh);
}

TextMutator::Swap TextMutator::swapPiece(std::string_view text, std::string_view donor)
{
    std::vector<std::string_view> pieces = piecesOf(text);
    std::erase_if(pieces,
                  [](auto piece) { return !isName(piece) && !isNumber(piece) && !isOperator(piece); });
    std::vector<std::string_view> names = piecesOf(donor);
    std::erase_if(names, std::not_fn(isName));
    const std::string_view old = pieces.empty() ? text : anyOf(pieces);
    if (isNumber(old))
        return {old, std::string(anyOf(edgeNumbers))};
    if (isOperator(old))
        return {old, std::string(anyOf(operators))};
    return {old, names.empty() || below(3) == 0 ? anyOf(m_words) : std::string(anyOf(names))};
}

TextMutator::Swap TextMutator::swapPhrase(std::string_view text, std::string_view donor)
{
    const std::string_view old = anyPhrase(text);
    return {old, fmt::format(fmt::runtime(anyOf(phraseForms)), old, anyPhrase(donor))};
}

TextMutator::Swap TextMutator::swapLine(std::string_view text, std::string_view donor)
{
    const std::string_view old = anyLine(text);
    if (below(4) == 0)
        return {old, ""};
    return {old.substr(0, 0), std::string(anyLine(donor))};
}

std::string_view TextMutator::anyPhrase(std::string_view text)
{
    std::vector<std::string_view> starts = piecesOf(text);
    std::erase_if(starts, [](auto piece) { return !isName(piece) && !isNumber(piece) && piece != "{"; });
    if (starts.empty())
        return text;
    const std::string_view first = anyOf(starts);
    const std::string_view rest = text.substr(first.data() - text.data());
    if (first == "{")
        return rest.substr(0, lengthOfBrackets(rest));
    std::size_t end = first.size();
    while (end + 1 < rest.size()) {
        const std::size_t more = rest[end] == '.' ? 1 + piecesOf(rest.substr(end + 1, 64)).front().size()
                                                  : lengthOfBrackets(rest.substr(end));
        if (more == 0)
            break;
        end += more;
    }
    return rest.substr(0, end);
}

/// With the lines of a block that begins on it or on the next.
std::string_view TextMutator::anyLine(std::string_view text)
{
    const std::size_t somewhere = below(text.size());
    const std::string_view rest = text.substr(somewhere == 0 ? 0 : text.rfind('\n', somewhere - 1) + 1);
    std::size_t end = std::min(rest.find('\n'), rest.size());
    if (const std::size_t brace = rest.find('{'); brace <= end + 1)
        end = std::min(rest.find('\n', brace + lengthOfBrackets(rest.substr(brace))), rest.size());
    return rest.substr(0, end + 1);
}

} // namespace tidepool::fuzz
