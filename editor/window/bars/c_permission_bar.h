#pragma once

#include "editor/window/bars/bar.h"

namespace tidepool {

class Workspace;

/// Asks whether a game's C code may run. After a no, only Play brings it back.
class CPermissionBar final : public Bar {
    Q_OBJECT

public:
    explicit CPermissionBar(Workspace& workspace);

    /// Whether it is asking, or the C code that was allowed is still being built.
    bool isPending() const { return m_isPending; }

signals:
    void pendingChanged();
    /// A game that could not start for want of the answer now can.
    void startAllowed();

private:
    bool isWithheld() const;
    void setAsking(bool isAsking);
    void answer(bool isGranted);

    Workspace& m_workspace;
    bool m_isPending = false;
};

} // namespace tidepool
