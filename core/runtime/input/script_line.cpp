#include "core/runtime/input/script_line.h"

#include "core/base/lookalikes.h"
#include "core/base/parse_number.h"
#include "core/base/utf8.h"
#include "core/lang/edit_distance.h"
#include "core/runtime/input/input_script.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace tidepool {

namespace {

constexpr std::string_view scriptBlanks = " \t";

template <class Number>
std::optional<Number> parseScriptNumber(std::string_view word)
{
    if (word.starts_with('+'))
        word.remove_prefix(1);
    return parseNumber<Number>(word);
}

/// Nothing unless one of the names is a slip away.
std::string suggestionFor(std::string_view word, std::span<const std::string_view> names)
{
    const auto distance = [word](std::string_view name) { return editDistance(word, name); };
    const std::string_view nearest = std::ranges::min(names, {}, distance);
    return distance(nearest) <= word.size() / 3 ? fmt::format("; did you mean '{}'?", nearest) : "";
}

} // namespace

ScriptLine::ScriptLine(std::string_view text, std::string place)
    : m_rest(text.substr(0, text.find_last_not_of(scriptBlanks) + 1)), m_place(std::move(place))
{
    skip(0);
    const std::size_t offset = std::min(findInvalidUtf8(m_rest), m_rest.find('\0'));
    if (hasAction() && offset < m_rest.size())
        fail(fmt::format("the byte 0x{:02X} is not UTF-8 text; save the file as UTF-8",
                         static_cast<unsigned char>(m_rest[offset])));
}

int ScriptLine::takeFrame()
{
    const std::string_view word = takeWord("a frame number");
    const std::optional<int> frame = parseScriptNumber<int>(word);
    if (!frame)
        fail(fmt::format("expected a frame number, but found '{}'", word));
    if (*frame < 1)
        fail("frames count from 1");
    return *frame;
}

std::string_view ScriptLine::takeWord(std::string_view what)
{
    const std::string_view word = nextWord();
    if (word.empty())
        fail(fmt::format("expected {}, but the line ends", what));
    skip(word.size());
    return word;
}

bool ScriptLine::accept(std::string_view word)
{
    if (nextWord() != word)
        return false;
    skip(word.size());
    return true;
}

std::size_t ScriptLine::takeName(std::span<const std::string_view> names, std::string_view what)
{
    const std::string_view word = takeWord(fmt::format("a {}", what));
    const auto found = std::ranges::find(names, word);
    if (found == names.end())
        fail(fmt::format("there is no {} named '{}'{}", what, word, suggestionFor(word, names)));
    return static_cast<std::size_t>(found - names.begin());
}

float ScriptLine::takeNumber(std::string_view what)
{
    const std::string_view word = takeWord(fmt::format("a number for {}", what));
    const std::optional<float> number = parseScriptNumber<float>(word);
    if (!number || !std::isfinite(*number))
        fail(fmt::format("expected a number for {}, but found '{}'", what, word));
    return *number;
}

float ScriptLine::takeNumberWithin(std::string_view what, float minimum, float maximum)
{
    const float number = takeNumber(what);
    if (number < minimum || number > maximum)
        fail(fmt::format("{} must be from {} to {}, but is {}", what, minimum, maximum, number));
    return number;
}

std::string_view ScriptLine::takeRest(std::string_view what)
{
    if (m_rest.empty())
        fail(fmt::format("expected {}, but the line ends", what));
    return std::exchange(m_rest, {});
}

void ScriptLine::expectEnd(std::string_view what) const
{
    if (hasAction())
        fail(fmt::format("expected {}, but found '{}'", what, nextWord()));
}

void ScriptLine::fail(std::string_view message) const
{
    throw InputScriptError(fmt::format("{}: {}", m_place, message));
}

std::string_view ScriptLine::nextWord() const
{
    const std::string_view word = m_rest.substr(0, m_rest.find_first_of(scriptBlanks));
    if (!hasAction())
        return word;
    if (const std::optional<Lookalike> lookalike = findLookalike(word))
        fail(fmt::format("unexpected character {}; {}", nameOfCharacter(lookalike->character),
                         lookalike->advice()));
    for (const unsigned char byte : word) {
        if (isControlCharacter(byte))
            fail(fmt::format("unexpected character {}; it cannot be seen: delete it", nameOfCharacter(byte)));
    }
    return word;
}

void ScriptLine::skip(std::size_t size)
{
    m_rest.remove_prefix(std::min(m_rest.find_first_not_of(scriptBlanks, size), m_rest.size()));
}

} // namespace tidepool
