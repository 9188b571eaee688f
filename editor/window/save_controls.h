#pragma once

#include "editor/project/saving/edit_journal.h"
#include "editor/project/saving/recovery.h"

#include <QWidget>

#include <functional>

class QAction;

namespace tidepool {

class Bar;
class Launcher;
class RecoveryBar;
class Workspace;

/// Saving, and all that stands between unsaved edits and their loss. As a widget it is the bars that
/// report and ask about these things, and is hidden without them.
class SaveControls final : public QWidget {
public:
    SaveControls(Workspace& workspace, Launcher& launcher);

    QList<QAction*> menuActions() const { return {m_save, m_saveElsewhere}; }
    /// Calls `leave` at once if nothing is unsaved, and otherwise once the user has saved or given up the
    /// edits.
    void askToLeave(const std::function<void()>& leave);

private:
    void addBars();
    std::vector<Bar*> bars() const;
    bool save();
    void askWhereToSave();
    void moveTo(const std::filesystem::path& place);
    void showFailure(const std::optional<QString>& failure);
    void hideJournalFailure();
    /// Leaves the journals as the next editor should find them, which may open before this one is gone.
    void handOver();
    void refresh();

    Workspace& m_workspace;
    Documents& m_documents;
    Launcher& m_launcher;
    EditJournal m_journal;
    Recovery m_recovery;
    QAction* m_save;
    QAction* m_saveElsewhere;
    RecoveryBar* m_offer;
    Bar* m_conflict;
    Bar* m_gone;
    Bar* m_failure;
    Bar* m_journalFailure;
};

} // namespace tidepool
