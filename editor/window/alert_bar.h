#pragma once

#include "editor/project/source_link.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace tidepool {

class Workspace;

/// A strip that says why the game does not run. It is there only while something is wrong.
class AlertBar final : public QWidget {
public:
    explicit AlertBar(Workspace& workspace);

private:
    QString headline() const;
    void refresh();

    Workspace& m_workspace;
    bool m_wasRefused = false;
    SourceLink m_link;
    QLabel* m_headline;
    QLabel* m_message;
    QToolButton* m_place;
};

} // namespace tidepool
