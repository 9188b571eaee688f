#include "core/lang/quick_fixes.h"

#include "core/base/utf8.h"

#include <algorithm>

namespace tidepool::fixes {
namespace {

constexpr std::string_view spacing = " \t\r\n";

SourceRange pointAt(FileId file, std::size_t offset)
{
    return {file, static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(offset)};
}

/// The first offset from `start` on that holds none of `skipped`.
std::uint32_t past(std::string_view skipped, std::string_view file, std::size_t start)
{
    return static_cast<std::uint32_t>(std::min(file.find_first_not_of(skipped, start), file.size()));
}

std::string titleForAdding(std::string_view code)
{
    code.remove_prefix(past(" \t,", code, 0) < code.size() ? past(" \t,", code, 0) : 0);
    return fmt::format("Add '{}'", code.substr(0, code.find_last_not_of(' ') + 1));
}

} // namespace

Fix replacing(SourceRange range, std::string_view code)
{
    return {fmt::format("Change to '{}'", code), {{range, std::string(code)}}};
}

Fix addingBefore(SourceRange range, std::string_view code)
{
    return {titleForAdding(code), {{pointAt(range.file, range.begin), std::string(code)}}};
}

Fix addingAfter(SourceRange range, std::string_view code)
{
    return addingBefore(pointAt(range.file, range.end), code);
}

Fix wrapping(std::string title, SourceRange range, std::string before, std::string after)
{
    return {std::move(title),
            {{pointAt(range.file, range.begin), std::move(before)},
             {pointAt(range.file, range.end), std::move(after)}}};
}

Fix removingWord(std::string_view file, SourceRange word)
{
    return {fmt::format("Remove '{}'", file.substr(word.begin, word.end - word.begin)),
            {{{word.file, word.begin, past(" \t", file, word.end)}, {}}}};
}

Fix removingItem(std::string title, std::string_view file, SourceRange item)
{
    const std::size_t before = file.substr(0, item.begin).find_last_not_of(spacing);
    if (const std::uint32_t after = past(spacing, file, item.end); file.substr(after).starts_with(','))
        item.end = past(spacing, file, after + 1);
    else if (before != std::string_view::npos && file[before] == ',')
        item.begin = static_cast<std::uint32_t>(before);
    return {std::move(title), {{item, {}}}};
}

Fix addingLine(std::string_view file, SourceRange range, std::string_view line)
{
    const std::string_view lineEnd = file.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
    const bool isFirst = range.end == 0;
    const std::size_t start = file.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    const std::size_t at = isFirst ? start : std::min(file.find_first_of("\r\n", range.end), file.size());
    return {titleForAdding(line),
            {{pointAt(range.file, at),
              isFirst ? fmt::format("{}{}", line, lineEnd) : fmt::format("{}{}", lineEnd, line)}}};
}

} // namespace tidepool::fixes
