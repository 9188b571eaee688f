#include "editor/code/find/game_search.h"

#include "editor/code/file_tabs.h"
#include "editor/project/workspace.h"
#include "editor/theme/colors.h"
#include "editor/theme/switching.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

namespace tidepool {
namespace {

constexpr std::size_t mostHitsListed = 1000;
constexpr int longestExcerpt = 200;

} // namespace

GameSearch::GameSearch(Workspace& workspace) : m_workspace(workspace)
{
    setAccessibleName("Matches in all files");
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFixedHeight(148);
    connect(this, &QTreeWidget::itemClicked, this, &GameSearch::choose);
    connect(this, &QTreeWidget::itemActivated, this, &GameSearch::choose);
}

void GameSearch::start(const TextSearch& search)
{
    const Documents& documents = m_workspace.documents();
    Sources files = documents.sourcesOf(
        [&](const authoring::Document& file) { return *documents.latestText(file.path); });
    m_job.start([files = std::move(files), search] { return searchFiles(files, search); },
                [this](const Results& results) { list(results); });
}

void GameSearch::step(int rows)
{
    const int count = topLevelItemCount();
    if (count == 0)
        return;
    const int current = selectedItems().isEmpty() ? (rows > 0 ? -1 : 0) : indexOfTopLevelItem(currentItem());
    setCurrentItem(topLevelItem((current + rows + count) % count));
    choose(currentItem());
}

void GameSearch::replaceAll(const TextSearch& search, const QString& replacement)
{
    m_workspace.editing().perform("Replace in All Files", [&](authoring::SceneWriter& writer) {
        for (const auto& [path, file] : writer.draft().documents())
            writer.transaction().splice(
                path, splicesOf(file.text, search.replacementsIn(shownText(file.text), replacement)));
    });
}

GameSearch::Results GameSearch::searchFiles(const Sources& files, const TextSearch& search)
{
    Results results;
    for (const FileId id : files.ids()) {
        const QString text = shownText(files[id].text());
        const std::vector<TextRange> matches = search.matchesIn(text);
        results.matchCount += std::ssize(matches);
        results.fileCount += matches.empty() ? 0 : 1;
        TextWalker walker(files[id].text());
        for (const TextRange match : matches) {
            if (results.hits.size() == mostHitsListed)
                break;
            const TextRange line = lineAround(text, match.begin);
            results.hits.push_back(
                {files[id].name(), match, files[id].locate(walker.offsetOf(match.begin)).line,
                 text.sliced(line.begin, std::min(line.size(), longestExcerpt)).simplified()});
        }
    }
    return results;
}

void GameSearch::list(const Results& results)
{
    // Editing at a match must not lose the place in the list.
    const Hit left = selectedItems().isEmpty() ? Hit() : m_hits[indexOfTopLevelItem(selectedItems().front())];
    clear();
    m_hits = results.hits;
    const std::filesystem::path folder = m_workspace.documents().folder();
    for (const Hit& hit : m_hits) {
        auto* row = new QTreeWidgetItem(
            this, {nameInGame(hit.file, folder) + ':' + QString::number(hit.line), hit.excerpt});
        row->setData(0, Qt::ForegroundRole, themedBrush(colors().mutedText));
        row->setFont(1, codeFont(12));
        if (hit.file == left.file && hit.range.begin <= left.range.begin)
            setCurrentItem(row);
    }
    setColumnWidth(0, sizeHintForColumn(0) + 20);
    const QString summary =
        countText(results.matchCount) + " in " + counted(results.fileCount, "file", "files");
    emit finished(m_hits.empty() ? QString()
                  : results.matchCount > std::ssize(m_hits)
                      ? summary + QString(", %1 listed").arg(m_hits.size())
                      : summary);
}

void GameSearch::choose(QTreeWidgetItem* row)
{
    const Hit hit = m_hits[indexOfTopLevelItem(row)];
    emit chosen(hit.file, hit.range);
}

} // namespace tidepool
