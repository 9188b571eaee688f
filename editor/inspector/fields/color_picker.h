#pragma once

#include <QFrame>

namespace tidepool {

class TextField;

/// Drops down from a widget, so that the game stays in sight while a colour is chosen.
/// Enter or a click elsewhere keeps the colour and Esc cancels. It deletes itself as it closes.
class ColorPicker : public QFrame {
    Q_OBJECT

public:
    ColorPicker(const QColor& color, QWidget& anchor);

signals:
    void picked(const QColor& color);
    void finished(bool isKept);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Pad;

    QColor color() const;
    void adopt(const QColor& color);
    QString acceptText(const QString& text);
    void refresh();
    void announce();

    /// The pads hold the colour, so that its hue outlasts a drag through grey.
    Pad* m_shade;
    Pad* m_hue;
    Pad* m_opacity;
    TextField* m_hex;
    bool m_isCancelled = false;
};

/// `#RRGGBB`, or `#RRGGBBAA` unless it is opaque.
QString hexText(const QColor& color);

} // namespace tidepool
