#pragma once

#include "core/base/source.h"
#include "editor/code/find/text_search.h"
#include "editor/widgets/latest_job.h"

#include <QTreeWidget>

namespace tidepool {

class Workspace;

/// Lists the matches in all of the game's files, which it looks for off the UI thread.
class GameSearch final : public QTreeWidget {
    Q_OBJECT

public:
    explicit GameSearch(Workspace& workspace);

    void start(const TextSearch& search);
    /// Chooses the match that many rows on, going round at the ends.
    void step(int rows);
    /// As one step of the history.
    void replaceAll(const TextSearch& search, const QString& replacement);

signals:
    /// Such as "12 in 3 files".
    void finished(const QString& summary);
    void chosen(const std::string& file, tidepool::TextRange range);

private:
    struct Hit {
        std::string file;
        TextRange range;
        int line = 1;
        QString excerpt;
    };

    struct Results {
        /// The first so many.
        std::vector<Hit> hits;
        qint64 matchCount = 0;
        qint64 fileCount = 0;
    };

    static Results searchFiles(const Sources& files, const TextSearch& search);
    void list(const Results& results);
    void choose(QTreeWidgetItem* row);

    Workspace& m_workspace;
    std::vector<Hit> m_hits;
    LatestJob m_job;
};

} // namespace tidepool
