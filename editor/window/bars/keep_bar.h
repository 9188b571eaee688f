#pragma once

#include "editor/project/play/keep_offer.h"

#include <QTimer>
#include <QWidget>

#include <deque>
#include <functional>

class QCheckBox;
class QPushButton;
class QTreeWidget;

namespace tidepool {

class Bar;
class RecordingControls;

/// After Stop, lists what the user changed in the game, to keep in its files. It never takes the focus, and
/// stays away if there is nothing to keep.
class KeepBar final : public QWidget {
public:
    KeepBar(Workspace& workspace, const RecordingControls& recordings);

    /// Calls `leave` at once if no change is ticked, and otherwise once the user has kept or discarded them.
    void askToLeave(const std::function<void()>& leave);

private:
    void offer(const std::shared_ptr<const DeedLog>& log);
    /// Brings the list up to date with the text.
    void refresh();
    void addRow(const KeepOffer::Change& change);
    void followChecks();
    void checkAll(bool isChecked);
    std::set<std::size_t> numbersThatAre(Qt::CheckState state) const;
    bool keep();
    /// Ends the offer on show, and makes the next.
    void dismiss();

    Workspace& m_workspace;
    Bar* m_bar;
    QCheckBox* m_all;
    QPushButton* m_keep = nullptr;
    QTreeWidget* m_list;
    std::shared_ptr<const DeedLog> m_log;
    /// Of recordings that were changed while an offer stood.
    std::deque<std::shared_ptr<const DeedLog>> m_waiting;
    std::optional<KeepOffer> m_offer;
    std::set<std::size_t> m_unchecked;
    QTimer m_pause;
};

} // namespace tidepool
