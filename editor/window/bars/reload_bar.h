#pragma once

#include "editor/window/bars/bar.h"

namespace tidepool {

class Workspace;

/// Tells what came of each reload, and stays on show when some of the edit has not reached the world.
class ReloadBar final : public Bar {
public:
    explicit ReloadBar(Workspace& workspace);

private:
    void tellOfReload();

    Workspace& m_workspace;
    QPushButton* m_replay;
    QPushButton* m_restart;
    /// Of the match that the words are about.
    std::uint64_t m_matchSerial = 0;
};

} // namespace tidepool
