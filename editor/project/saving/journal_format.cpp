#include "editor/project/saving/journal_format.h"

#include "core/base/file_names.h"
#include "core/base/hasher.h"
#include "core/lang/packages/package_list.h"

#include <QByteArray>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace tidepool {
namespace {

constexpr std::uint64_t journalVersion = 1;
/// In place of the digest of a new file, and of the size of a deleted one.
constexpr std::string_view noNumber = "-";

[[noreturn]] void refuseDamagedJournal()
{
    throw FileError("it is damaged");
}

std::string asOneWord(const std::filesystem::path& path)
{
    return QByteArray::fromStdString(path.native()).toPercentEncoding("/").toStdString();
}

class JournalReader {
public:
    explicit JournalReader(std::string_view bytes) : m_rest(bytes) {}

    /// With the space or line end after it.
    std::string_view take(std::size_t size)
    {
        if (size >= m_rest.size())
            refuseDamagedJournal();
        return std::exchange(m_rest, m_rest.substr(size + 1)).substr(0, size);
    }

    std::string_view word() { return take(m_rest.find_first_of(" \n")); }

    void expect(std::string_view wanted)
    {
        if (word() != wanted)
            refuseDamagedJournal();
    }

    std::optional<std::uint64_t> number(int base)
    {
        const std::string_view digits = word();
        if (digits == noNumber)
            return std::nullopt;
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
        if (error != std::errc() || end != digits.end())
            refuseDamagedJournal();
        return value;
    }

    /// Only what could be a file of the game.
    std::filesystem::path name()
    {
        std::filesystem::path name =
            QByteArray::fromPercentEncoding(QByteArrayView(word()).toByteArray()).toStdString();
        const bool isOfGame = name == "." || name == packages::listFileName || isSourceFile(name);
        if (!isOfGame || name.is_absolute() || std::ranges::count(name, "..") > 0)
            refuseDamagedJournal();
        return name;
    }

private:
    std::string_view m_rest;
};

} // namespace

std::optional<std::uint64_t> digestOfText(const std::string* text)
{
    return text ? std::optional(hashBytes(std::as_bytes(std::span(*text)))) : std::nullopt;
}

std::string encodeJournal(const std::filesystem::path& game, std::vector<UnsavedFile> files)
{
    std::string journal = fmt::format("tidepool journal {}\ngame {}\n", journalVersion, asOneWord(game));
    for (UnsavedFile& file : files) {
        journal += fmt::format("file {} {} ", asOneWord(file.name),
                               file.savedDigest ? fmt::format("{:016x}", *file.savedDigest) : noNumber);
        if (file.contents) {
            const std::string bytes = encodeText(std::move(file.contents->text), file.contents->form);
            journal += fmt::format("{}\n", bytes.size());
            journal += bytes;
        } else {
            journal += noNumber;
        }
        journal += '\n';
    }
    journal += "end\n";
    return journal;
}

std::vector<UnsavedFile> decodeJournal(std::string_view bytes)
{
    JournalReader reader(bytes);
    reader.expect("tidepool");
    reader.expect("journal");
    if (reader.number(10) != journalVersion)
        throw FileError("another version of Tidepool wrote it");
    reader.expect("game");
    reader.word();

    std::vector<UnsavedFile> files;
    for (std::string_view word = reader.word(); word != "end"; word = reader.word()) {
        if (word != "file")
            refuseDamagedJournal();
        UnsavedFile& file = files.emplace_back();
        file.name = reader.name();
        file.savedDigest = reader.number(16);
        if (const std::optional<std::uint64_t> size = reader.number(10))
            file.contents = decodeText(std::string(reader.take(*size)));
    }
    return files;
}

} // namespace tidepool
