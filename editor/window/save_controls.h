#pragma once

#include <QWidget>

#include <functional>

class QAction;

namespace tidepool {

class Bar;
class Documents;

/// Saving, and all that stands between unsaved edits and their loss. As a widget it is the bars that
/// report a failed save and ask about a file that changed on disk, and is hidden without them.
class SaveControls final : public QWidget {
public:
    explicit SaveControls(Documents& documents);

    QAction* saveAction() const { return m_save; }
    /// Calls `leave` at once if nothing is unsaved, and otherwise once the user has saved or given up the
    /// edits.
    void askToLeave(const std::function<void()>& leave);

private:
    bool save();
    void refresh();

    Documents& m_documents;
    QAction* m_save;
    Bar* m_conflict;
    Bar* m_failure;
};

} // namespace tidepool
