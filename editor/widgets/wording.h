#pragma once

#include <QLocale>
#include <QStringList>

#include <chrono>
#include <concepts>
#include <filesystem>
#include <string_view>

// How the editor turns paths, numbers and a game's names into text, and searches text.

namespace tidepool {

QString toQString(std::string_view utf8);
QString pathText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);
/// With `~` for the home folder.
QString shortPath(const QString& path);
/// For text from a game in a menu, a button or a tab, where a lone `&` would mark a shortcut.
QString escapeMnemonics(QString text);

/// "12,000".
QString countText(std::integral auto count)
{
    return QLocale(QLocale::English).toString(count);
}
/// "1 error", "2,000 errors".
QString counted(std::integral auto count, const QString& one, const QString& many)
{
    return countText(count) + ' ' + (count == 1 ? one : many);
}
/// "1.5 MiB".
QString memoryText(std::size_t bytes);
/// "12.5 µs", "1.25 ms".
QString durationText(std::chrono::duration<double, std::micro> time);

/// Of what was typed into a search field.
QStringList wordsOf(const QString& typed);
/// In any case, and in any order.
bool holdsEachWord(const QString& text, const QStringList& words);

} // namespace tidepool
