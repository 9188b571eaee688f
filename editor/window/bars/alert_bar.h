#pragma once

#include "editor/project/source_link.h"
#include "editor/window/bars/bar.h"

class QToolButton;

namespace tidepool {

class CPermissionBar;
class Workspace;

/// Says why the game does not run. It is there only while something is wrong.
class AlertBar final : public Bar {
public:
    /// A game fails without its C code, which is no news while that is being asked about.
    AlertBar(Workspace& workspace, const CPermissionBar& cPermission);

    /// The code shows its own errors. A bar that came and went with them would shake the text being typed.
    void setCodeOnShow(bool isOnShow);

private:
    bool tellsOfErrors() const;
    QString headline() const;
    void refresh();

    Workspace& m_workspace;
    const CPermissionBar& m_cPermission;
    bool m_isCodeOnShow = false;
    bool m_wasRefused = false;
    SourceLink m_link;
    QToolButton* m_place;
    QPushButton* m_retry;
};

} // namespace tidepool
