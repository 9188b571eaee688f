#pragma once

#include <QWidget>

namespace tidepool {

class Workspace;

/// A strip that asks whether a game's C code may run. After a no, only Play brings it back.
class CPermissionBar final : public QWidget {
public:
    explicit CPermissionBar(Workspace& workspace);

private:
    bool isWithheld() const;
    void answer(bool isGranted);

    Workspace& m_workspace;
};

} // namespace tidepool
