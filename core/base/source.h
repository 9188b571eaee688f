#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tidepool {

enum class FileId : std::uint32_t { None = 0xFFFFFFFF };

/// The bytes [begin, end) of one file. The default range is nowhere.
struct SourceRange {
    FileId file = FileId::None;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    bool isSomewhere() const { return file != FileId::None; }
    /// From the start of this range to the end of `last`.
    SourceRange through(SourceRange last) const { return {file, begin, last.end}; }
    auto operator<=>(const SourceRange&) const = default;
};

/// A position as people count it: from 1, with columns in code points.
struct LineColumn {
    int line = 1;
    int column = 1;
    bool operator==(const LineColumn&) const = default;
};

enum class SourceOrigin : std::uint8_t { Game, Package, Prelude };

/// The text of one file, as UTF-8.
class SourceFile {
public:
    SourceFile(std::string name, std::string text, SourceOrigin origin, std::filesystem::path path);

    /// What messages call the file.
    const std::string& name() const { return m_name; }
    /// Where it was read from; empty for a file that is not on disk.
    const std::filesystem::path& path() const { return m_path; }
    const std::string& text() const { return m_text; }
    SourceOrigin origin() const { return m_origin; }

    LineColumn locate(std::uint32_t offset) const;
    /// One line, without its line end.
    std::string_view line(int number) const;
    int lineCount() const { return static_cast<int>(m_lineStarts.size()); }

    bool operator==(const SourceFile& other) const
    {
        return m_name == other.m_name && m_text == other.m_text;
    }

private:
    std::string m_name;
    std::string m_text;
    SourceOrigin m_origin;
    std::filesystem::path m_path;
    std::vector<std::uint32_t> m_lineStarts;
};

/// The files of one program, in the order that decides the default order of systems.
/// Adding a file leaves references to the others valid.
class Sources {
public:
    FileId add(std::string name, std::string text, SourceOrigin origin = SourceOrigin::Game,
               std::filesystem::path path = {});

    /// Gives a file other text, which spoils every range in it.
    void rewrite(FileId file, std::string text);

    const SourceFile& operator[](FileId file) const { return m_files[static_cast<std::size_t>(file)]; }
    std::vector<FileId> ids() const;

    std::string_view textOf(SourceRange range) const;
    LineColumn locate(SourceRange range) const { return (*this)[range.file].locate(range.begin); }
    bool isInPrelude(SourceRange range) const;

    bool operator==(const Sources&) const = default;

private:
    std::deque<SourceFile> m_files;
};

} // namespace tidepool
