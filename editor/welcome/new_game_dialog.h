#pragma once

#include "editor/project/new_game.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace tidepool {

/// Asks where a game should go and makes it there. Accepted means that the game exists.
class NewGameDialog final : public QDialog {
    Q_OBJECT

public:
    /// The game is a copy of `example`, or else of the template.
    NewGameDialog(std::optional<Example> example, QWidget* parent);

    QString folder() const;
    void accept() override;

private:
    void browse();
    void showDestination();

    std::optional<Example> m_example;
    QLineEdit* m_name;
    QLineEdit* m_location;
    QLabel* m_note;
    QPushButton* m_create;
};

} // namespace tidepool
