#include "editor/project/saving/recovery.h"

#include "editor/project/documents.h"
#include "editor/project/editing.h"
#include "editor/project/saving/edit_journal.h"

#include <algorithm>

namespace tidepool {
namespace {

void restoreFile(authoring::Transaction& transaction, const std::filesystem::path& path,
                 const std::optional<TextFile>& contents)
{
    const authoring::Document* document = transaction.draft().find(path);
    if (!contents)
        transaction.deleteFile(path);
    else if (!document)
        transaction.makeFile(path, contents->text);
    else
        transaction.splice(path, authoring::Splices::between(document->text, contents->text));
}

} // namespace

Recovery::Recovery(Documents& documents, Editing& editing, EditJournal& journal)
    : m_documents(documents), m_editing(editing), m_journal(journal)
{
    const auto isSaved = [this](const UnsavedFile& file) {
        const std::string* saved = m_documents.savedText(pathOf(file));
        return file.contents ? saved && *saved == file.contents->text
                             : !saved && m_documents.readError().empty();
    };
    for (std::unique_ptr<JournalFile>& found :
         JournalFile::claimOrphans(JournalFile::folderFor(documents.game()))) {
        Orphan orphan{.journal = std::move(found)};
        try {
            orphan.files = orphan.journal->read();
        } catch (const FileError& error) {
            orphan.readError = error.what();
        }
        // Its editor may have ended in the middle of saving them, or just after.
        std::erase_if(orphan.files, isSaved);
        if (orphan.files.empty() && orphan.readError.empty())
            orphan.journal->remove();
        else
            m_orphans.push_back(std::move(orphan));
    }
    // One that cannot be read need not be discarded to get at one that can.
    std::ranges::stable_partition(m_orphans, [](const Orphan& orphan) { return !orphan.readError.empty(); });
}

std::optional<Recovery::Offer> Recovery::offer() const
{
    if (m_orphans.empty())
        return std::nullopt;
    const Orphan& orphan = m_orphans.back();
    Offer offer{orphan.journal->path(), orphan.journal->writtenAt(), orphan.readError};
    const std::vector<std::filesystem::path> modified = m_documents.modifiedFiles();
    for (const UnsavedFile& file : orphan.files) {
        const std::filesystem::path& path = offer.files.emplace_back(pathOf(file));
        if (digestOfText(m_documents.savedText(path)) != file.savedDigest)
            offer.changedOnDisk.push_back(path);
        if (std::ranges::binary_search(modified, path))
            offer.editedSince.push_back(path);
    }
    return offer;
}

void Recovery::restore()
{
    if (m_orphans.empty() || !m_orphans.back().readError.empty())
        return;
    Orphan& orphan = m_orphans.back();
    const bool isRestored = m_editing.perform("Restore Unsaved Edits", [&](authoring::SceneWriter& writer) {
        for (const UnsavedFile& file : orphan.files) {
            restoreFile(writer.transaction(), pathOf(file), file.contents);
            if (file.contents)
                m_documents.suggestForm(pathOf(file), file.contents->form);
        }
    });
    if (!isRestored)
        return;
    m_journal.supersede(std::move(orphan.journal));
    m_orphans.pop_back();
}

void Recovery::discard()
{
    if (m_orphans.empty())
        return;
    m_orphans.back().journal->remove();
    m_orphans.pop_back();
}

std::filesystem::path Recovery::pathOf(const UnsavedFile& file) const
{
    return m_documents.isSingleFile() ? m_documents.game() : m_documents.game() / file.name;
}

} // namespace tidepool
