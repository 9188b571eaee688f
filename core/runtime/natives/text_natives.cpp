#include "core/runtime/natives/text_natives.h"

#include "core/base/ascii.h"
#include "core/base/utf8.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/printing.h"
#include "core/ecs/values/text.h"
#include "core/runtime/context.h"
#include "core/runtime/natives/container_natives.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstring>

namespace tidepool {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

void raiseTextTooLong(Context& context)
{
    context.raise(
        fmt::format("text would grow past {} MiB, the most that one string can hold", textByteLimit >> 20));
}

/// Unlike string_view::find, this never takes quadratic time.
std::size_t findBytes(std::string_view text, std::string_view wanted, std::size_t from = 0)
{
    const void* found = ::memmem(text.data() + from, text.size() - from, wanted.data(), wanted.size());
    return found ? static_cast<const char*>(found) - text.data() : notFound;
}

/// Calls `visit(piece, isLast)` for the text around the separators, until it gives false.
template <class Visit>
bool forEachPiece(std::string_view text, std::string_view separator, const Visit& visit)
{
    for (std::size_t start = 0;;) {
        const std::size_t end = separator.empty() ? notFound : findBytes(text, separator, start);
        if (end == notFound)
            return visit(text.substr(start), true);
        if (!visit(text.substr(start, end - start), false))
            return false;
        start = end + separator.size();
    }
}

/// The index is within 0..length.
std::size_t byteOffsetOf(const Text& text, std::int32_t index)
{
    const bool isAscii = std::ssize(text.view()) == text.length();
    return isAscii ? index : offsetOfCodePoint(text.view(), index);
}

DecodedCodePoint characterAt(const Text& text, std::size_t byteOffset)
{
    return decodeCodePoint(text.view().substr(byteOffset))
        .value_or(DecodedCodePoint{replacementCharacter, 1});
}

void printParts(Context& context, const PrintedPart* parts, std::uint32_t count, Text& result)
{
    std::string text;
    for (const PrintedPart& part : std::span(parts, count)) {
        if (!appendValue(text, {part.type, part.value}, {static_cast<char>(part.format), part.digits}))
            return raiseTextTooLong(context);
    }
    result = Text(text);
}

bool textEquals(Context&, const Text& left, const Text& right)
{
    return left.view() == right.view();
}

char32_t textAt(Context&, const Text& text, std::int32_t index)
{
    return index < 0 || index >= text.length() ? 0 : characterAt(text, byteOffsetOf(text, index)).value;
}

char32_t textNext(Context&, const Text& text, std::int32_t& byteOffset)
{
    if (byteOffset >= std::ssize(text.view()))
        return 0;
    const DecodedCodePoint character = characterAt(text, byteOffset);
    byteOffset += static_cast<std::int32_t>(character.bytes);
    return character.value;
}

bool textStartsWith(Context&, const Text& text, const Text& start)
{
    return text.view().starts_with(start.view());
}

bool textEndsWith(Context&, const Text& text, const Text& end)
{
    return text.view().ends_with(end.view());
}

std::int32_t indexInText(Context&, const Text& text, const Text& wanted)
{
    const std::size_t offset = wanted.view().empty() ? 0 : findBytes(text.view(), wanted.view());
    return offset == notFound ? -1 : countCodePoints(text.view().substr(0, offset));
}

void substring(Context&, const Text& text, std::int32_t start, std::int32_t length, Text& result)
{
    start = std::clamp(start, 0, text.length());
    length = std::clamp(length, 0, text.length() - start);
    const std::size_t begin = byteOffsetOf(text, start);
    result = Text(text.view().substr(begin, byteOffsetOf(text, start + length) - begin));
}

template <char (*change)(char)>
void changeCase(Context&, const Text& text, Text& result)
{
    std::string changed(text.view());
    std::ranges::transform(changed, changed.begin(), change);
    result = Text(changed);
}

void trimText(Context&, const Text& text, Text& result)
{
    constexpr std::string_view blanks = " \t\n\r";
    const std::string_view head = text.view().substr(0, text.view().find_last_not_of(blanks) + 1);
    result = Text(head.substr(std::min(head.find_first_not_of(blanks), head.size())));
}

void replaceInText(Context& context, const Text& text, const Text& from, const Text& to, Text& result)
{
    std::string replaced;
    const bool fits = forEachPiece(text.view(), from.view(), [&](std::string_view piece, bool isLast) {
        replaced.append(piece).append(isLast ? "" : to.view());
        return replaced.size() <= textByteLimit;
    });
    if (fits)
        result = Text(replaced);
    else
        raiseTextTooLong(context);
}

void addTextPieces(Context& context, const Type& listType, std::byte* list, const Text& text,
                   const Text& separator)
{
    const bool fits = forEachPiece(text.view(), separator.view(), [&](std::string_view characters, bool) {
        const Text piece(characters);
        return ListWriter(listType, list).add(reinterpret_cast<const std::byte*>(&piece));
    });
    if (!fits)
        raiseContainerTooBig(context, listType);
}

void addTextBytes(Context& context, const Type& listType, std::byte* list, const Text& text)
{
    for (const std::byte& byte : std::as_bytes(std::span<const char>(text.view()))) {
        if (!ListWriter(listType, list).add(&byte))
            return raiseContainerTooBig(context, listType);
    }
}

bool tryDecodeText(Context&, const Type& listType, const std::byte* list, Text& result)
{
    const ListReader bytes(ValueView{&listType, list});
    std::string text;
    for (int index = 0; index < bytes.count(); ++index)
        text += bytes[index].as<char>();
    const bool isValid = findInvalidUtf8(text) == std::string_view::npos;
    result = isValid ? Text(text) : Text();
    return isValid;
}

/// For a well-formed number that is out of range: whether it is too near zero rather than too far.
bool isVanishinglySmall(std::string_view number)
{
    const std::size_t mark = std::min(number.find_first_of("eE"), number.size());
    double power = static_cast<double>(std::min(number.find('.'), mark)) -
                   static_cast<double>(number.find_first_of("123456789"));
    double exponent = 0;
    for (const char digit : number.substr(mark)) {
        if (digit >= '0' && digit <= '9')
            exponent = exponent * 10 + (digit - '0');
    }
    power += number.find('-', mark) == notFound ? exponent : -exponent;
    return power < 0;
}

template <class Number>
bool tryParseNumber(Context&, const Text& text, Number& result)
{
    const std::string_view number = text.view();
    const char* end = number.data() + number.size();
    Number parsed = 0;
    const std::from_chars_result outcome = std::from_chars(number.data(), end, parsed);
    // from_chars also reads "inf" and "nan".
    bool isNumber = outcome.ptr == end && number.find_first_not_of("0123456789+-.eE") == notFound;
    if (outcome.ec == std::errc::result_out_of_range && std::is_floating_point_v<Number>) {
        isNumber = isNumber && isVanishinglySmall(number);
        parsed = number.starts_with('-') ? -Number{} : Number{};
    } else {
        isNumber = isNumber && outcome.ec == std::errc{};
    }
    result = isNumber ? parsed : 0;
    return isNumber;
}

} // namespace

void addTextNatives(Natives& natives)
{
    natives.add(helper::print, printParts);
    natives.add(helper::textEquals, textEquals);
    natives.add(helper::textAt, textAt);
    natives.add(helper::textNext, textNext);

    natives.add("string.StartsWith", textStartsWith);
    natives.add("string.EndsWith", textEndsWith);
    natives.add("string.IndexOf", indexInText);
    natives.add("string.Substring", substring);
    natives.add("string.ToUpper", changeCase<ascii::toUpper>);
    natives.add("string.ToLower", changeCase<ascii::toLower>);
    natives.add("string.Trim", trimText);
    natives.add("string.Replace", replaceInText);
    natives.add("List.AddPiecesOf", addTextPieces);
    natives.add("List.AddBytesOf", addTextBytes);
    natives.add("string.TryDecode", tryDecodeText);

    natives.add("int.TryParse", tryParseNumber<std::int32_t>);
    natives.add("long.TryParse", tryParseNumber<std::int64_t>);
    natives.add("float.TryParse", tryParseNumber<float>);
    natives.add("double.TryParse", tryParseNumber<double>);
}

} // namespace tidepool
