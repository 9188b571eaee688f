#pragma once

#include "editor/project/saving/journal_file.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace tidepool {

class Documents;

/// Keeps a copy of the unsaved edits on disk, at most a second behind them, for Recovery to find if the
/// editor ends before they are saved or given up. The UI thread only copies the text.
class EditJournal final : public QObject {
    Q_OBJECT

public:
    explicit EditJournal(const Documents& documents);
    ~EditJournal() override;

    /// Catches up with the edits, and waits until that is on disk.
    void flush();
    /// For a journal whose edits have been restored. It is removed once this one has them too.
    void supersede(std::unique_ptr<JournalFile> older);

signals:
    /// The first time only. It keeps trying.
    void failed(const QString& sentence);
    /// What is on disk is up to date again.
    void caughtUp();

private:
    void writeSoon();
    void startWriting();
    void noteOutcome(std::error_code failure);
    /// On the writer's thread.
    std::error_code store(const std::filesystem::path& game, std::vector<UnsavedFile> files);

    const Documents& m_documents;
    QTimer m_delay;
    bool m_hasEdits = false;
    bool m_hasFailed = false;

    // Only the writer's thread changes these.
    std::unique_ptr<JournalFile> m_file;
    std::vector<std::unique_ptr<JournalFile>> m_superseded;
    std::optional<std::uint64_t> m_storedDigest;
    QThreadPool m_writer;
};

} // namespace tidepool
