#pragma once

#include "core/authoring/text/splice.h"

#include <QString>

#include <span>

// A file is bytes, and what Qt shows of it is UTF-16 with '\n' for every line end. An offset counts
// the first, and a position the second. Edits are made to the bytes, so that a byte order mark, line
// ends and bytes that are not UTF-8 stay as they are.

namespace tidepool {

/// The positions [begin, end).
struct TextRange {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool operator==(const TextRange&) const = default;
};

struct TextEdit {
    TextRange range;
    QString text;
};

/// Turns offsets into positions and back. Going forwards takes one pass in all.
class TextWalker {
public:
    /// The bytes must outlive it.
    explicit TextWalker(std::string_view file);

    int positionOf(std::size_t offset);
    std::size_t offsetOf(int position);
    /// From where it stands to the end.
    QString rest();

private:
    /// Gives the character that is shown for the bytes that it passes.
    char32_t step();

    std::string_view m_file;
    std::size_t m_offset;
    int m_position = 0;
};

QString shownText(std::string_view file);

/// The edits are in order, and do not overlap. New lines end as the file's first line does.
authoring::Splices splicesOf(std::string_view file, std::span<const TextEdit> edits);

/// The smallest single edit that turns `before` into `after`.
TextEdit differenceOf(QStringView before, QStringView after);

/// Finds where a position of one text is in a later one.
class TextDrift {
public:
    TextDrift(QString before, QString after);

    int carry(int position) const;

private:
    QString m_before;
    QString m_after;
    TextRange m_changed;
};

TextRange lineAround(QStringView text, int position);
/// The letters, digits and underscores that touch a position.
TextRange wordAround(QStringView text, int position);
bool isWordCharacter(QChar character);

} // namespace tidepool
