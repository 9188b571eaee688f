#pragma once

#include <QLineEdit>
#include <QPointer>

#include <functional>

namespace tidepool {

/// A line of text over a live value. While it has the focus it holds still. Enter or leaving
/// commits, but only what was typed; Esc cancels. After either key the keyboard rests on the field: the
/// window's shortcuts work, Tab goes on from here, and Enter edits again.
class TextField : public QLineEdit {
public:
    /// Takes the typed text. Returns what is wrong with it, or nothing once it has committed it.
    using Accept = std::function<QString(const QString&)>;

    TextField(bool isEditable, Accept accept);

    /// `exact` takes the place of `brief` while the user edits.
    void setValueText(const QString& brief, const QString& exact);
    /// Goes on with what was typed into a field that this one replaces.
    void resumeTyping(const QString& typed);
    /// Has the keyboard rest here, as after Enter.
    void rest();
    /// The field that the keyboard rests on, if that is what `focused` stands for.
    static TextField* restingAt(const QWidget* focused);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Rest;

    void showBrief();

    Accept m_accept;
    QString m_brief;
    QString m_exact;
    bool m_isBeingEdited = false;
    QPointer<QWidget> m_rest;
};

} // namespace tidepool
