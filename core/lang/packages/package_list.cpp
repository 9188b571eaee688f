#include "core/lang/packages/package_list.h"

#include "core/base/ascii.h"
#include "core/base/file_names.h"
#include "core/base/utf8.h"
#include "core/lang/packages/language_version.h"
#include "core/lang/packages/problems.h"
#include "core/lang/syntax/lexer/directives.h"
#include "core/lang/syntax/lexer/strays.h"

#include <algorithm>

namespace tidepool::packages {
namespace {

using syntax::isBlank;

bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}

bool startsWithDirective(std::string_view text)
{
    const std::string_view word(text.begin(),
                                std::find_if_not(text.begin() + 1, text.end(), syntax::isNamePart));
    return word == "#if" || word == "#elif" || word == "#else" || word == "#endif";
}

/// Every offset stays what it was.
std::string withCommentsBlanked(std::string text)
{
    if (text.starts_with(byteOrderMark))
        std::fill_n(text.begin(), byteOrderMark.size(), ' ');
    bool isLineEmpty = true;
    bool isInComment = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '#')
            isInComment |=
                isLineEmpty ? !startsWithDirective(std::string_view(text).substr(at)) : isBlank(text[at - 1]);
        isInComment &= !isLineEnd(text[at]);
        if (isInComment)
            text[at] = ' ';
        isLineEmpty = isLineEnd(text[at]) || (isLineEmpty && isBlank(text[at]));
    }
    return text;
}

bool isNamespaceName(std::string_view text)
{
    const std::size_t dot = text.find('.');
    const std::string_view first = text.substr(0, dot);
    return !first.empty() && syntax::isNameStart(first.front()) &&
           std::ranges::all_of(first, syntax::isNamePart) &&
           (dot == std::string_view::npos || isNamespaceName(text.substr(dot + 1)));
}

std::optional<PackageList::Entry::Kind> kindOfEntry(std::string_view line)
{
    using Kind = PackageList::Entry::Kind;
    if (line.front() == '.' || line.front() == '/' || line.find(':') == 1)
        return Kind::Folder;
    if (line.find('.') < line.find('/') && std::ranges::count(line, '/') >= 2)
        return Kind::Git;
    const auto isOfWord = [](char c) {
        return ascii::isLower(c) || ascii::isDigit(c) || c == '-' || c == '_';
    };
    return std::ranges::all_of(line, isOfWord) ? std::optional(Kind::Bundled) : std::nullopt;
}

void checkVersion(std::string_view text, const syntax::Name& line, Diagnostics& diagnostics)
{
    const std::optional<LanguageVersion> version = parseLanguageVersion(text, '.');
    if (!version)
        diagnostics.report(problem::badLine, line.range, line.text, "write a version, as in 'tide 0.3'");
    else if (*version > languageVersion)
        diagnostics.report(version->front() > languageVersion[0] ? problem::newerLanguage
                                                                 : problem::newerMinorLanguage,
                           line.range, text, languageVersion[0], languageVersion[1]);
}

void addLine(PackageList& list, const syntax::Name& line, Diagnostics& diagnostics)
{
    const std::string_view text = line.text;
    const auto wordEnd = std::ranges::find_if(text, isBlank);
    const std::string_view word(text.begin(), wordEnd);
    const std::string_view rest(std::find_if_not(wordEnd, text.end(), isBlank), text.end());
    const auto refuse = [&](std::string_view hint) {
        diagnostics.report(problem::badLine, line.range, text, hint);
    };

    if (word == "tide")
        checkVersion(rest, line, diagnostics);
    else if (word == "package" && list.name)
        refuse("a package has one name");
    else if (word == "package" && !isNamespaceName(rest))
        refuse("give the package's namespace, as in 'package Physics'");
    else if (word == "package")
        list.name = {std::string(rest), line.range};
    else if (const auto kind = kindOfEntry(text))
        list.entries.push_back({*kind, line});
    else
        refuse("a line is a folder such as './physics', a bundled package, 'package Name' or 'tide 0.3'");
}

} // namespace

bool isListFile(const std::filesystem::path& path)
{
    return hasFileName(path, listFileName);
}

bool isPackageList(const SourceFile& file)
{
    return isListFile(file.name());
}

PackageList parsePackageList(const Sources& sources, FileId file, const syntax::Symbols& symbols,
                             Diagnostics& diagnostics)
{
    const std::string text = withCommentsBlanked(sources[file].text());
    syntax::ErrorLog errors(diagnostics);
    syntax::Scanner scanner(file, text, errors);
    syntax::Directives directives(scanner, symbols);
    PackageList list{.file = file};
    while (true) {
        scanner.takeWhile([](char c) { return isBlank(c) || isLineEnd(c); });
        if (scanner.isAtEnd())
            break;
        if (scanner.peek() == '#') {
            directives.scan();
            continue;
        }
        const std::uint32_t begin = scanner.offset();
        std::string_view line = scanner.takeRestOfLine();
        while (isBlank(line.back()))
            line.remove_suffix(1);
        const SourceRange range{file, begin, begin + static_cast<std::uint32_t>(line.size())};
        // The name of a folder may hold any character.
        std::error_code ignored;
        if (std::optional<Diagnostic> pasted = syntax::diagnoseLookalike(line, range);
            pasted && !is_directory(sources[file].path().parent_path() / line, ignored))
            errors.add(std::move(*pasted));
        else
            addLine(list, {std::string(line), range}, diagnostics);
    }
    directives.finish();
    return list;
}

} // namespace tidepool::packages
