#include "editor/project/saving/edit_journal.h"

#include "editor/project/documents.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

// A small journal is written again sooner than anyone can log out. A large one spares the disk.
constexpr std::chrono::milliseconds shortestJournalDelay{200};
constexpr std::chrono::milliseconds longestJournalDelay{1000};
constexpr std::size_t journalBytesPerMillisecond = 10'000;

std::vector<UnsavedFile> unsavedFilesOf(const Documents& documents)
{
    std::vector<UnsavedFile> files;
    if (documents.areEditsGivenUp())
        return files;
    for (const std::filesystem::path& path : documents.modifiedFiles()) {
        UnsavedFile& file = files.emplace_back();
        file.name = path.lexically_relative(documents.game());
        file.savedDigest = digestOfText(documents.savedText(path));
        if (const std::string* text = documents.latestText(path))
            file.contents = {*text, documents.formOf(path)};
    }
    return files;
}

std::chrono::milliseconds delayAfterWriting(const std::vector<UnsavedFile>& files)
{
    std::size_t bytes = 0;
    for (const UnsavedFile& file : files)
        bytes += file.contents ? file.contents->text.size() : 0;
    return std::clamp(std::chrono::milliseconds(bytes / journalBytesPerMillisecond), shortestJournalDelay,
                      longestJournalDelay);
}

} // namespace

EditJournal::EditJournal(const Documents& documents)
    : m_documents(documents), m_file(JournalFile::makeNew(JournalFile::folderFor(documents.game())))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(shortestJournalDelay);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        // Copies must not pile up behind a slow disk.
        m_writer.activeThreadCount() > 0 ? m_delay.start(shortestJournalDelay) : startWriting();
    });
    connect(&documents, &Documents::typedInto, this, &EditJournal::writeSoon);
    connect(&documents, &Documents::stateChanged, this, [this] {
        // At once after a save, or a kill would bring back older edits than are on disk.
        m_hasEdits && !m_documents.isModified() ? startWriting() : writeSoon();
    });
}

EditJournal::~EditJournal()
{
    flush();
}

void EditJournal::flush()
{
    startWriting();
    m_writer.waitForDone();
}

void EditJournal::supersede(std::unique_ptr<JournalFile> older)
{
    m_writer.waitForDone();
    m_superseded.push_back(std::move(older));
    startWriting();
}

void EditJournal::writeSoon()
{
    // Starting it anew would put off the journal for as long as the keys keep coming.
    if (!m_delay.isActive())
        m_delay.start();
}

void EditJournal::startWriting()
{
    std::vector<UnsavedFile> files = unsavedFilesOf(m_documents);
    m_hasEdits = !files.empty();
    m_delay.stop();
    m_delay.setInterval(delayAfterWriting(files));
    m_writer.start([this, game = m_documents.game(), files = std::move(files)]() mutable {
        const std::error_code failure = store(game, std::move(files));
        QMetaObject::invokeMethod(this, [this, failure] { noteOutcome(failure); }, Qt::QueuedConnection);
    });
}

void EditJournal::noteOutcome(std::error_code failure)
{
    if (!failure) {
        emit caughtUp();
        return;
    }
    if (!m_delay.isActive())
        m_delay.start(longestJournalDelay);
    if (!std::exchange(m_hasFailed, true)) {
        emit failed(QString("Cannot write to %1: %2.")
                        .arg(shortPath(pathText(m_file->path().parent_path().parent_path())),
                             toQString(failure.message())));
    }
}

std::error_code EditJournal::store(const std::filesystem::path& game, std::vector<UnsavedFile> files)
{
    const std::string bytes = files.empty() ? std::string() : encodeJournal(game, std::move(files));
    if (const std::optional<std::uint64_t> digest = digestOfText(&bytes); digest != m_storedDigest) {
        if (const std::error_code failure = bytes.empty() ? m_file->remove() : m_file->write(bytes))
            return failure;
        m_storedDigest = digest;
    }
    for (const std::unique_ptr<JournalFile>& older : std::exchange(m_superseded, {}))
        older->remove();
    return {};
}

} // namespace tidepool
