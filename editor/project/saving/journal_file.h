#pragma once

#include "editor/project/saving/journal_format.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace tidepool {

/// One editor's journal of one game, on disk. Whoever has the object holds the lock beside the file, so no
/// other editor reads, writes or removes it. The file outlasts the object.
class JournalFile {
public:
    /// Where the journals of a game are, by whichever path it is opened. Nothing is made.
    static std::filesystem::path folderFor(const std::filesystem::path& game);
    /// With a name of its own. Nothing is on disk until it is written.
    static std::unique_ptr<JournalFile> makeNew(const std::filesystem::path& folder);
    /// Those whose editors have ended, oldest first.
    static std::vector<std::unique_ptr<JournalFile>> claimOrphans(const std::filesystem::path& folder);

    explicit JournalFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return m_path; }
    QDateTime writtenAt() const;

    /// Throws FileError.
    std::vector<UnsavedFile> read() const;
    [[nodiscard]] std::error_code write(std::string_view bytes);
    std::error_code remove();

private:
    std::filesystem::path m_path;
    QString m_lockPath;
    QLockFile m_lock;
};

} // namespace tidepool
