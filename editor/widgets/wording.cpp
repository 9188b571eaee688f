#include "editor/widgets/wording.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace tidepool {

QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString pathText(const std::filesystem::path& path)
{
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& text)
{
    return QFile::encodeName(text).toStdString();
}

QString shortPath(const QString& path)
{
    const QString home = QDir::homePath();
    return path.startsWith(home + '/') ? '~' + path.mid(home.size()) : path;
}

QString escapeMnemonics(QString text)
{
    return text.replace('&', "&&");
}

QString memoryText(std::size_t bytes)
{
    return QLocale(QLocale::English).formattedDataSize(static_cast<qint64>(bytes), 1);
}

QString durationText(std::chrono::duration<double, std::micro> time)
{
    return time.count() < 1000 ? QString::number(time.count(), 'f', 1) + " µs"
                               : QString::number(time.count() / 1000, 'f', 2) + " ms";
}

QStringList wordsOf(const QString& typed)
{
    return typed.split(' ', Qt::SkipEmptyParts);
}

bool holdsEachWord(const QString& text, const QStringList& words)
{
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace tidepool
