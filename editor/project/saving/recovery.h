#pragma once

#include "editor/project/saving/journal_file.h"

namespace tidepool {

class Documents;
class Editing;
class EditJournal;

/// The unsaved edits that ended editors left of this game. They are offered one journal at a time, newest
/// first, and each stays on disk until the user has answered for it.
class Recovery {
public:
    struct Offer {
        std::filesystem::path journal;
        QDateTime writtenAt;
        /// Why it cannot be restored, or empty.
        std::string readError;
        std::vector<std::filesystem::path> files;
        /// Those of them that are not on disk as they were when the edits were made.
        std::vector<std::filesystem::path> changedOnDisk;
        /// Those that have other unsaved edits now.
        std::vector<std::filesystem::path> editedSince;
    };

    Recovery(Documents& documents, Editing& editing, EditJournal& journal);

    std::optional<Offer> offer() const;
    /// Makes the offered edits, as one step of the history.
    void restore();
    void discard();
    /// Leaves those that have no answer to the next editor.
    void release() { m_orphans.clear(); }

private:
    struct Orphan {
        std::unique_ptr<JournalFile> journal;
        std::vector<UnsavedFile> files;
        std::string readError;
    };

    std::filesystem::path pathOf(const UnsavedFile& file) const;

    Documents& m_documents;
    Editing& m_editing;
    EditJournal& m_journal;
    /// The last is on offer.
    std::vector<Orphan> m_orphans;
};

} // namespace tidepool
