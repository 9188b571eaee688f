#include "editor/theme/theme.h"

#include "editor/theme/colors.h"
#include "editor/theme/icons.h"
#include "editor/theme/mnemonics.h"
#include "editor/theme/plain_text.h"
#include "editor/theme/style_colors.h"
#include "editor/theme/switching.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTextFormat>
#include <QWidget>

namespace tidepool {
namespace {

/// Draws the few marks that a style sheet could only take from image files, which cannot be tinted.
class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        if (auto* label = qobject_cast<QLabel*>(widget))
            keepTextPlain(*label);
        QProxyStyle::polish(widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_IndicatorBranch)
            drawBranch(*option, *painter);
        else if (element == PE_IndicatorCheckBox)
            drawCheckBox(*option, *painter);
        else if (element == PE_IndicatorMenuCheckMark)
            drawMark("check-lg", 14, *option, *painter);
        else if (element != PE_FrameFocusRect && element != PE_FrameTabBarBase)
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight)
            return 16;
        if (metric == PM_DockWidgetFrameWidth)
            return 4;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        if (auto* format = qstyleoption_cast<QStyleHintReturnVariant*>(result);
            format && hint == SH_TextControl_FocusIndicatorTextCharFormat) {
            format->variant = focusedLinkFormat();
            return 1;
        }
        if (hint == SH_UnderlineShortcut)
            return areMnemonicsShown();
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
            hint == SH_EtchDisabledText)
            return 0;
        // Qt's own dialogs end with their main button, as ours do.
        if (hint == SH_DialogButtonLayout)
            return QDialogButtonBox::GnomeLayout;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    /// For Qt's own dialogs, where the desktop has none.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (which) {
        case SP_ArrowBack: return icon("arrow-left");
        case SP_ArrowForward: return icon("arrow-right");
        case SP_FileDialogToParent: return icon("arrow-up");
        case SP_FileDialogNewFolder: return icon("folder-plus");
        case SP_FileDialogListView: return icon("grid");
        case SP_FileDialogDetailedView: return icon("list-ul");
        case SP_ComputerIcon: return icon("display");
        case SP_DirIcon:
        case SP_DirHomeIcon: return icon("folder", colors().accent);
        case SP_FileIcon: return icon("file-earmark");
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }

private:
    static void drawMark(const QString& iconName, int size, const QStyleOption& option, QPainter& painter)
    {
        icon(iconName).paint(&painter,
                             alignedRect(option.direction, Qt::AlignCenter, {size, size}, option.rect));
    }

    static QTextFormat focusedLinkFormat()
    {
        QTextFormat format(QTextFormat::CharFormat);
        format.setBackground(colors().accent.now());
        format.setForeground(colors().onAccent.now());
        return format;
    }

    static void drawBranch(const QStyleOption& option, QPainter& painter)
    {
        if (option.state.testFlag(State_Children))
            drawMark(option.state.testFlag(State_Open) ? "chevron-down" : "chevron-right", 10, option,
                     painter);
    }

    static void drawCheckBox(const QStyleOption& option, QPainter& painter)
    {
        const bool isOn = option.state.testFlag(State_On);
        const QColor fill = option.state.testFlag(State_Enabled) ? colors().accent : colors().disabled;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(option.state.testFlag(State_HasFocus) ? colors().text : colors().faintText);
        painter.setBrush(isOn ? fill : colors().well);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        if (isOn)
            icon("check-lg", colors().onAccent).paint(&painter, option.rect.adjusted(1, 1, -1, -1));
        else if (option.state.testFlag(State_NoChange))
            painter.fillRect(QRect(option.rect.center() - QPoint(3, 0), QSize(8, 2)), fill);
        painter.restore();
    }
};

} // namespace

void applyTheme()
{
    QApplication::setStyle(new EditorStyle);
    QApplication::setFont(interfaceFont());
    QApplication::setWindowIcon(applicationIcon());
    applyColors(storedTheme());
}

QFont interfaceFont(int pixels, QFont::Weight weight)
{
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QFont codeFont(int pixels)
{
    QFont font = interfaceFont(pixels);
    font.setFamilies({"JetBrains Mono", "DejaVu Sans Mono", "monospace"});
    font.setStyleHint(QFont::Monospace, QFont::NoSubpixelAntialias);
    return font;
}

void setLook(QWidget* widget, const char* look)
{
    if (widget->property("look").toString() == look)
        return;
    widget->setProperty("look", look);
    widget->setAttribute(Qt::WA_StyledBackground);
    if (!widget->testAttribute(Qt::WA_WState_Polished))
        return;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

} // namespace tidepool
