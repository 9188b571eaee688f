#pragma once

#include "editor/code/place_history.h"
#include "editor/project/source_link.h"

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace tidepool {

class ClaimedKeys;
class EmptyState;
class Workspace;

/// The code editor. Links from the other panels lead here.
class CodePanel final : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(Workspace& workspace);
    ~CodePanel() override;

    /// Checkable. The window lets the panel fill it while it is checked.
    QAction* enlargeAction() const { return m_enlarge; }
    /// Call it once the panel is on show.
    void reveal(const SourceLink& link);
    /// Likewise. A file that is open already keeps its place.
    void openFile(const std::string& name);

protected:
    void showEvent(QShowEvent*) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QBoxLayout* makeTopBar();
    void addKeys();
    void showRetyped(const std::filesystem::path& path, std::size_t offset);
    void showState();

    Workspace& m_workspace;
    SourceView* m_view;
    FileTabs* m_tabs;
    ClaimedKeys* m_keys;
    EmptyState* m_empty;
    PlaceHistory m_history;
    QToolButton* m_place = nullptr;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_openOutside = nullptr;
    QAction* m_enlarge = nullptr;
    bool m_areTabsRestored = false;
};

} // namespace tidepool
