#pragma once

#include <QWidget>

class QBoxLayout;

namespace tidepool {

class Launcher;

/// What the editor shows while no game is open: New, Open, recent games and the examples.
class WelcomeWindow final : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeWindow(Launcher& launcher);

private:
    QWidget* makeSidebar();
    void addExamples(QBoxLayout& column);
    void addRecentGames(QBoxLayout& column);

    Launcher& m_launcher;
};

} // namespace tidepool
