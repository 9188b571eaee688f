#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>
#include <vector>

class QLabel;
class QLineEdit;
class QListWidget;

namespace tidepool {

struct Choice {
    QString name;
    /// Searched too, and shown under the list for the current row.
    QString detail;
    QIcon icon;
    std::function<void()> take;
    /// Such a row is there whatever is searched for, after the matches.
    bool isAlwaysOffered = false;
};

/// A list that drops down from a widget and narrows as the user types. The arrow keys move in it, Enter
/// or a click takes a row, and Esc closes it. It deletes itself as it closes.
class Chooser final : public QFrame {
    Q_OBJECT

public:
    Chooser(QWidget& anchor, const QString& placeholder, std::vector<Choice> choices, int iconSize = 14);

signals:
    void searched(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMatches();
    void showDetail();
    void takeCurrent();

    std::vector<Choice> m_choices;
    std::vector<const Choice*> m_rows;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_detail;
};

/// Puts a popup under a widget, or above it where the screen ends.
void placeUnder(QWidget& popup, const QWidget& anchor);

} // namespace tidepool
