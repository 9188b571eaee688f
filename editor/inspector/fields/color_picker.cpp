#include "editor/inspector/fields/color_picker.h"

#include "editor/inspector/fields/text_field.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/chooser.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

#include <algorithm>

namespace tidepool {
namespace {

constexpr int knobRadius = 6;
constexpr int barHeight = 24;

QBrush gradientTowards(QPointF end, const QList<QColor>& stops)
{
    QLinearGradient gradient({0, 0}, end);
    gradient.setCoordinateMode(QGradient::ObjectMode);
    for (qsizetype i = 0; i < stops.size(); ++i)
        gradient.setColorAt(static_cast<double>(i) / static_cast<double>(stops.size() - 1), stops[i]);
    return gradient;
}

} // namespace

/// Layers of paint, with a knob to drag over them. On a bar the knob moves only sideways.
class ColorPicker::Pad final : public QWidget {
public:
    Pad(ColorPicker& picker, const char* name, int height) : m_picker(picker)
    {
        setObjectName(name);
        setAccessibleName(name);
        setFixedSize(232, height);
        setFocusPolicy(Qt::TabFocus);
    }

    /// From 0 to 1, rightwards and downwards.
    QPointF knob;
    QList<QBrush> layers;

private:
    QRectF area() const { return QRectF(rect()).marginsRemoved(QMarginsF() + knobRadius + 1); }

    void moveKnob(QPointF to)
    {
        knob = {std::clamp(to.x(), 0.0, 1.0), std::clamp(to.y(), 0.0, 1.0)};
        m_picker.announce();
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const QPointF at = event->position() - area().topLeft();
        moveKnob({at.x() / area().width(), at.y() / area().height()});
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        constexpr double step = 0.01;
        switch (event->key()) {
        case Qt::Key_Left: moveKnob(knob - QPointF(step, 0)); break;
        case Qt::Key_Right: moveKnob(knob + QPointF(step, 0)); break;
        case Qt::Key_Up: moveKnob(knob - QPointF(0, step)); break;
        case Qt::Key_Down: moveKnob(knob + QPointF(0, step)); break;
        default: event->ignore();
        }
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const QRectF box = area();
        for (const QBrush& layer : layers) {
            painter.setBrush(layer);
            painter.drawRoundedRect(box, 4, 4);
        }
        const double down = height() == barHeight ? 0.5 : knob.y();
        const QPointF centre = box.topLeft() + QPointF(knob.x() * box.width(), down * box.height());
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(overlayColors().window, 4),
                                QPen(hasFocus() ? overlayColors().accent : overlayColors().outline, 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(centre, knobRadius - 1, knobRadius - 1);
        }
    }

    ColorPicker& m_picker;
};

ColorPicker::ColorPicker(const QColor& color, QWidget& anchor)
    : QFrame(&anchor, Qt::Popup),
      m_shade(new Pad(*this, "Shade", 164)),
      m_hue(new Pad(*this, "Hue", barHeight)),
      m_opacity(new Pad(*this, "Opacity", barHeight)),
      m_hex(new TextField(true, [this](const QString& text) { return acceptText(text); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    // Or a click on the anchor would close this picker and open another.
    setAttribute(Qt::WA_NoMouseReplay);
    setLook(this, "popup");
    m_hex->setFont(codeFont(12));
    m_hex->setAlignment(Qt::AlignCenter);
    QBoxLayout* column = makeColumn(this, {4, 4, 4, 4}, 0);
    for (Pad* pad : {m_shade, m_hue, m_opacity})
        column->addWidget(pad);
    QBoxLayout* row = makeRow(nullptr, {7, 4, 7, 7}, 0);
    row->addWidget(m_hex);
    column->addLayout(row);
    adopt(color);
    refresh();

    adjustSize();
    placeUnder(*this, anchor);
}

void ColorPicker::closeEvent(QCloseEvent* event)
{
    m_hex->clearFocus(); // Commits what was typed.
    emit finished(!m_isCancelled);
    QFrame::closeEvent(event);
}

void ColorPicker::keyPressEvent(QKeyEvent* event)
{
    m_isCancelled = event->key() == Qt::Key_Escape;
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return void(close());
    // Typing goes to the field, wherever the focus was.
    if (!m_hex->hasFocus() && !event->text().isEmpty() && event->text().front().isPrint()) {
        m_hex->setFocus();
        m_hex->resumeTyping(event->text());
    }
}

QColor ColorPicker::color() const
{
    return QColor::fromHsvF(static_cast<float>(m_hue->knob.x()), static_cast<float>(m_shade->knob.x()),
                            static_cast<float>(1 - m_shade->knob.y()),
                            static_cast<float>(m_opacity->knob.x()))
        .toRgb();
}

void ColorPicker::adopt(const QColor& color)
{
    if (color.hsvHueF() >= 0)
        m_hue->knob.setX(color.hsvHueF());
    m_shade->knob = {color.hsvSaturationF(), 1 - color.valueF()};
    m_opacity->knob.setX(color.alphaF());
}

QString ColorPicker::acceptText(const QString& text)
{
    static const QRegularExpression form(R"(^\s*#?([[:xdigit:]]{6})([[:xdigit:]]{2})?\s*$)");
    const QRegularExpressionMatch parts = form.match(text);
    const QColor typed(parts.hasMatch() ? '#' + parts.captured(2) + parts.captured(1) : text.trimmed());
    if (!typed.isValid())
        return QString("'%1' is not a colour. Write #RRGGBB, #RRGGBBAA or a name such as white.").arg(text);
    adopt(typed);
    refresh();
    emit picked(typed);
    return {};
}

void ColorPicker::refresh()
{
    const QPointF right(1, 0);
    const QColor pure = QColor::fromHsvF(static_cast<float>(m_hue->knob.x()), 1, 1);
    m_shade->layers = {gradientTowards(right, {Qt::white, pure}),
                       gradientTowards({0, 1}, {Qt::transparent, Qt::black})};
    m_hue->layers = {
        gradientTowards(right, {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red})};
    m_opacity->layers = {QBrush(colors().faintText, Qt::DiagCrossPattern),
                         gradientTowards(right, {withAlpha(color(), 0), withAlpha(color(), 255)})};
    m_hex->setValueText(hexText(color()), hexText(color()));
    update();
}

void ColorPicker::announce()
{
    // The field holds still while it has the focus.
    m_hex->clearFocus();
    refresh();
    // Exactly what the field says.
    emit picked(QColor::fromRgba(color().rgba()));
}

QString hexText(const QColor& color)
{
    const QString alpha = color.alpha() == 255 ? "" : color.name(QColor::HexArgb).mid(1, 2);
    return (color.name() + alpha).toUpper();
}

} // namespace tidepool
