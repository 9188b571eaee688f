#pragma once

#include <QWidget>

class QLabel;

namespace tidepool {

class Workspace;

/// Says, beside the viewport's tab, that what the user changes now is the running game and not its files.
class PlayBadge final : public QWidget {
public:
    explicit PlayBadge(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_note;
    QLabel* m_word;
};

} // namespace tidepool
