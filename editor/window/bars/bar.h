#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace tidepool {

/// A strip above the viewport: a headline, a message and ways to answer. It starts out hidden.
class Bar : public QWidget {
public:
    enum class Tone : std::uint8_t { Note, Question, Error };
    /// They lead to a bar's main button.
    static constexpr QKeyCombination keys = Qt::ALT | Qt::Key_A;

    /// Its labels are named `nameHeadline` and `nameMessage`.
    Bar(const QString& name, Tone tone);

    void setWords(const QString& headline, const QString& message);
    QPushButton* addButton(const QString& text, const QString& name, const std::function<void()>& answer);
    void addWidget(QWidget* widget);

protected:
    void showEvent(QShowEvent*) override;

private:
    QLabel* m_headline;
    QLabel* m_message;
    QLabel* m_keys;
    QBoxLayout* m_row;
};

} // namespace tidepool
