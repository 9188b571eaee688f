#include "tests/docs/manual.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tidepool::manual {

QDir project()
{
    return {TIDEPOOL_PROJECT_FOLDER};
}

QStringList pages()
{
    QStringList found{"README.md"};
    for (QDirIterator it(project().filePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();)
        found << project().relativeFilePath(it.next());
    found.sort();
    return found;
}

QString read(const QString& path)
{
    QFile file(project().filePath(path));
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString Sample::valueOf(const QString& key) const
{
    return attribute.startsWith(key + '=') ? attribute.sliced(key.size() + 1) : QString();
}

const std::vector<Sample>& samples()
{
    static const std::vector<Sample> all = [] {
        // An indented or unusual fence is found too, and its language is then none that is known.
        const QRegularExpression fence(
            R"(^(?:```|(?=[ >]*(?:```|~~~)))([ >]*\S*) ?([^\n]*)\n(.*?)^[ >]*(?:```|~~~))",
            QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
        std::vector<Sample> found;
        for (const QString& page : pages()) {
            const QString text = read(page);
            for (const QRegularExpressionMatch& match : fence.globalMatch(text))
                found.push_back({page, int(text.left(match.capturedStart()).count('\n')) + 1,
                                 match.captured(1), match.captured(2), match.captured(3)});
        }
        return found;
    }();
    return all;
}

} // namespace tidepool::manual
