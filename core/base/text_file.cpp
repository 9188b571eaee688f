#include "core/base/text_file.h"

#include "core/base/utf8.h"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace tidepool {
namespace {

using Encoding = TextForm::Encoding;
using LineEnd = TextForm::LineEnd;

struct Charset {
    Encoding encoding;
    std::string_view mark;
    /// As iconv knows it.
    const char* name;
};

constexpr const char* utf8Name = "UTF-8";
constexpr Charset latin1{Encoding::Latin1, "", "CP1252"};
constexpr std::array<Charset, 2> utf16Charsets{
    {{Encoding::Utf16Le, "\xFF\xFE", "UTF-16LE"}, {Encoding::Utf16Be, "\xFE\xFF", "UTF-16BE"}}};

struct Conversion {
    /// Up to the first character that could not be converted.
    std::string bytes;
    bool isWhole = false;
};

Conversion convertCharset(std::string_view bytes, const char* from, const char* to)
{
    Conversion result;
    const iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return result;
    char* in = const_cast<char*>(bytes.data());
    std::size_t inLeft = bytes.size();
    std::array<char, 16384> buffer{};
    for (bool goesOn = true; goesOn && inLeft > 0;) {
        char* out = buffer.data();
        std::size_t outLeft = buffer.size();
        goesOn = iconv(converter, &in, &inLeft, &out, &outLeft) == 0 || errno == E2BIG;
        result.bytes.append(buffer.data(), out);
    }
    iconv_close(converter);
    result.isWhole = inLeft == 0;
    return result;
}

/// Whether it has bytes beyond ASCII, and none of them make sense as UTF-8.
bool isSingleByteText(std::string_view bytes)
{
    bool isBeyondAscii = false;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (static_cast<unsigned char>(bytes[at]) < 0x80)
            continue;
        if (decodeCodePoint(bytes.substr(at)))
            return false;
        isBeyondAscii = true;
    }
    return isBeyondAscii;
}

Encoding convertToUtf8(std::string& bytes)
{
    if (bytes.starts_with(byteOrderMark)) {
        bytes.erase(0, byteOrderMark.size());
        return Encoding::MarkedUtf8;
    }
    for (const Charset& charset : utf16Charsets) {
        if (!bytes.starts_with(charset.mark))
            continue;
        Conversion text =
            convertCharset(std::string_view(bytes).substr(charset.mark.size()), charset.name, utf8Name);
        if (!text.isWhole)
            throw FileError(fmt::format("it starts as UTF-16, but line {} holds half a character",
                                        1 + std::ranges::count(text.bytes, '\n')));
        bytes = std::move(text.bytes);
        return charset.encoding;
    }
    if (isSingleByteText(bytes)) {
        if (Conversion text = convertCharset(bytes, latin1.name, utf8Name); text.isWhole) {
            bytes = std::move(text.bytes);
            return Encoding::Latin1;
        }
    }
    return Encoding::Utf8;
}

std::string convertFromUtf8(std::string text, Encoding encoding)
{
    if (encoding == Encoding::MarkedUtf8)
        return text.insert(0, byteOrderMark);
    for (const Charset& charset : utf16Charsets) {
        if (charset.encoding != encoding)
            continue;
        if (Conversion wide = convertCharset(text, utf8Name, charset.name); wide.isWhole)
            return wide.bytes.insert(0, charset.mark);
    }
    if (encoding == Encoding::Latin1) {
        // Some pairs of letters would be read back as one character of UTF-8.
        if (Conversion narrow = convertCharset(text, utf8Name, latin1.name);
            narrow.isWhole && isSingleByteText(narrow.bytes))
            return std::move(narrow.bytes);
    }
    return text;
}

LineEnd convertToLf(std::string& text)
{
    if (text.find('\r') == std::string::npos)
        return LineEnd::Lf;
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
        return LineEnd::Cr;
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text[++at] != '\n'))
            return LineEnd::Lf;
    }
    std::erase(text, '\r');
    return LineEnd::CrLf;
}

std::string convertFromLf(std::string text, LineEnd lineEnd)
{
    if (lineEnd == LineEnd::Lf)
        return text;
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n')
            result += lineEnd == LineEnd::CrLf ? "\r\n" : "\r";
        else if (text[at] != '\r' || text[at + 1] != '\n')
            result += text[at];
    }
    return result;
}

} // namespace

TextFile decodeText(std::string bytes)
{
    const Encoding encoding = convertToUtf8(bytes);
    const LineEnd lineEnd = convertToLf(bytes);
    return {std::move(bytes), {encoding, lineEnd}};
}

std::string encodeText(std::string text, TextForm form)
{
    return convertFromUtf8(convertFromLf(std::move(text), form.lineEnd), form.encoding);
}

std::string readFileBytes(const std::filesystem::path& path, std::uintmax_t limit)
{
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (std::error_code ignored; error && std::filesystem::is_symlink(path, ignored))
        throw FileError(fmt::format("it is a link to '{}', which leads to no file",
                                    std::filesystem::read_symlink(path, ignored).string()));
    if (error)
        throw FileError(error.message());
    if (!std::filesystem::is_regular_file(status))
        throw FileError(std::filesystem::is_directory(status) ? "it is a folder"
                                                              : "it is not a regular file");
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        throw FileError(error.message());
    if (size > limit)
        throw FileError(
            fmt::format("it has {} MiB, and the limit is {} MiB", ((size - 1) >> 20) + 1, limit >> 20));

    std::ifstream file(path, std::ios::binary);
    std::string bytes(file ? size : 0, '\0');
    if (!file || file.read(bytes.data(), static_cast<std::streamsize>(size)).bad())
        throw FileError(std::generic_category().message(errno));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

TextFile readTextFile(const std::filesystem::path& path)
{
    return decodeText(readFileBytes(path, largestTextFile));
}

} // namespace tidepool
