#include "editor/project/saving/journal_file.h"

#include "core/base/replace_file.h"
#include "editor/widgets/wording.h"

#include <QDir>
#include <QUuid>
#include <fmt/format.h>

#include <limits>

namespace tidepool {
namespace {

/// Past this age, only the system's own lock on the lock file tells whether its owner lives. The process id
/// in it may be another editor's by then, as it always is in a container.
constexpr std::chrono::seconds lockTrustedFor{1};

std::filesystem::path stateHome()
{
    const std::filesystem::path chosen = qgetenv("XDG_STATE_HOME").toStdString();
    return chosen.is_absolute() ? chosen : toPath(QDir::homePath()) / ".local" / "state";
}

/// A journal holds what the user has shown to nobody yet.
std::error_code makePrivateFolder(const std::filesystem::path& folder)
{
    std::error_code error;
    if (create_directories(folder, error))
        permissions(folder, std::filesystem::perms::owner_all, error);
    return error;
}

} // namespace

std::filesystem::path JournalFile::folderFor(const std::filesystem::path& game)
{
    std::error_code error;
    const std::filesystem::path real = weakly_canonical(game, error);
    return stateHome() / "tidepool" / "journals" /
           fmt::format("{:016x}", *digestOfText(&(error ? game : real).native()));
}

std::unique_ptr<JournalFile> JournalFile::makeNew(const std::filesystem::path& folder)
{
    return std::make_unique<JournalFile>(folder /
                                         toPath(QUuid::createUuid().toString(QUuid::Id128) + ".journal"));
}

std::vector<std::unique_ptr<JournalFile>> JournalFile::claimOrphans(const std::filesystem::path& folder)
{
    std::vector<std::unique_ptr<JournalFile>> orphans;
    for (const QString& name :
         QDir(pathText(folder)).entryList({"*.journal"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto journal = std::make_unique<JournalFile>(folder / toPath(name));
        // That no lock can be made, as on a full disk, is no reason to hold back someone's work.
        const bool isFree =
            journal->m_lock.tryLock() || journal->m_lock.error() != QLockFile::LockFailedError;
        if (isFree && QFile::exists(pathText(journal->m_path)))
            orphans.push_back(std::move(journal));
    }
    return orphans;
}

JournalFile::JournalFile(std::filesystem::path path)
    : m_path(std::move(path)), m_lockPath(pathText(m_path) + ".lock"), m_lock(m_lockPath)
{
    m_lock.setStaleLockTime(lockTrustedFor);
}

QDateTime JournalFile::writtenAt() const
{
    return QFileInfo(pathText(m_path)).lastModified();
}

std::vector<UnsavedFile> JournalFile::read() const
{
    return decodeJournal(readFileBytes(m_path, std::numeric_limits<std::uintmax_t>::max()));
}

std::error_code JournalFile::write(std::string_view bytes)
{
    if (const std::error_code error = makePrivateFolder(m_path.parent_path()))
        return error;
    // Whatever keeps the lock from being made stops the journal too, with a better reason than QLockFile's.
    if (!QFile::exists(m_lockPath)) {
        m_lock.unlock();
        m_lock.tryLock();
    }
    return replaceFile(m_path, bytes);
}

std::error_code JournalFile::remove()
{
    std::error_code error;
    if (QFile::exists(pathText(m_path)))
        std::filesystem::remove(m_path, error);
    if (!error)
        m_lock.unlock();
    return error;
}

} // namespace tidepool
