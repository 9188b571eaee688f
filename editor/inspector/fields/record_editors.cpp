#include "editor/inspector/fields/record_editors.h"

#include "editor/inspector/fields/color_picker.h"
#include "editor/inspector/fields/folding_editor.h"
#include "editor/inspector/fields/scalar_editors.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace tidepool {
namespace {

class RecordEditor : public FoldingEditor {
public:
    RecordEditor(const FieldSpec& spec, bool startsOpen) : FoldingEditor(spec, startsOpen)
    {
        setFoldable(!spec.type->fields.empty());
    }

protected:
    void displayRow(const Shown&) override {}

    void displayBody(const Shown& shown) override
    {
        for (std::size_t i = 0; i < spec().type->fields.size(); ++i) {
            if (i == m_parts.size()) {
                m_parts.push_back(makeFieldEditor(spec().part(i)));
                body().addWidget(m_parts.back());
            }
            m_parts[i]->display(shown.part(i));
        }
    }

private:
    std::vector<FieldEditor*> m_parts;
};

class Swatch final : public QAbstractButton {
public:
    Swatch() { setFixedHeight(22); }

    const QColor& color() const { return m_color; }
    void setColor(const QColor& color, bool isMixed)
    {
        const bool wasMixed = std::exchange(m_isMixed, isMixed);
        if (std::exchange(m_color, color) != color || wasMixed != isMixed)
            update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.setPen(colors().border);
        const QColor fill = m_isMixed ? colors().well.now() : m_color;
        // A pattern shows through what is not opaque.
        for (const QBrush& brush : {QBrush(colors().faintText, Qt::DiagCrossPattern), QBrush(fill)}) {
            painter.setBrush(brush);
            painter.drawRoundedRect(box, 5, 5);
        }
        const double lightness = std::lerp(qGray(colors().panel.rgb()), qGray(fill.rgb()), fill.alphaF());
        painter.setPen(lightness > 120 ? overlayColors().window : overlayColors().text);
        painter.setFont(codeFont(11));
        painter.drawText(box, Qt::AlignCenter, m_isMixed ? mixedMark : hexText(m_color));
    }

private:
    QColor m_color;
    bool m_isMixed = false;
};

class ColorEditor final : public RecordEditor {
public:
    explicit ColorEditor(const FieldSpec& spec) : RecordEditor(spec, false)
    {
        m_swatch->setObjectName("swatch");
        m_swatch->setEnabled(spec.context->isEditable);
        addToRow(m_swatch, 1);
        connect(m_swatch, &Swatch::clicked, this, &ColorEditor::pick);
    }

private:
    using Channels = std::array<float, 4>;

    void displayRow(const Shown& shown) override
    {
        auto channels = shown.value().as<Channels>();
        for (float& channel : channels)
            channel = channel > 0 ? std::min(channel, 1.0F) : 0;
        m_swatch->setColor(QColor::fromRgbF(channels[0], channels[1], channels[2], channels[3]),
                           shown.isMixed());
    }

    void pick()
    {
        auto* picker = new ColorPicker(m_swatch->color(), *m_swatch);
        m_beforePicking = {};
        spec().host().beginGesture();
        connect(picker, &ColorPicker::picked, this, [this](const QColor& color) {
            if (!m_beforePicking.type())
                m_beforePicking = Value(shown().value());
            // Three digits tell all 256 levels apart, and read well in a file.
            Channels channels{color.redF(), color.greenF(), color.blueF(), color.alphaF()};
            for (float& channel : channels)
                channel = std::round(channel * 1000) / 1000;
            commit(Value::of(*spec().type, channels));
        });
        connect(picker, &ColorPicker::finished, this, [this](bool isKept) {
            if (!isKept && m_beforePicking.type())
                commit(m_beforePicking);
            spec().host().endGesture(isKept);
        });
        picker->show();
    }

    Swatch* m_swatch = new Swatch;
    /// Without a type until the picker has changed something.
    Value m_beforePicking;
};

class OptionalEditor final : public FoldingEditor {
public:
    explicit OptionalEditor(const FieldSpec& spec) : FoldingEditor(spec, true)
    {
        m_hasValue->setEnabled(spec.context->isEditable);
        addToRow(m_hasValue, 1);
        connect(m_hasValue, &QCheckBox::clicked, this, [this](bool hasValue) {
            commit([hasValue](const Former& former) -> Replacement {
                const Type& type = *former.value.type;
                if (former.value.field(0).as<bool>() == hasValue)
                    return {Value(former.value), std::string(former.written)};
                Value optional = Value::zero(type);
                if (hasValue) {
                    optional.setField(0, Value::of(*type.fields[0].type, true).view());
                    optional.setField(1, Value::defaultOf(*type.element).view());
                }
                return {std::move(optional)};
            });
        });
    }

private:
    void displayRow(const Shown& shown) override
    {
        const Shown presence = shown.part(0);
        const auto hasValue = presence.value().as<bool>();
        showTruth(*m_hasValue, presence);
        m_hasValue->setText(presence.isMixed() ? "" : hasValue ? "Has a value" : "null");
        setFoldable(hasValue && !presence.isMixed());
    }

    void displayBody(const Shown& shown) override
    {
        if (!m_value) {
            m_value = makeFieldEditor(spec().part(1));
            body().addWidget(m_value);
        }
        m_value->display(shown.part(1));
    }

    QCheckBox* m_hasValue = new QCheckBox;
    FieldEditor* m_value = nullptr;
};

} // namespace

FieldEditor* makeRecordEditor(const FieldSpec& spec)
{
    auto* editor = new RecordEditor(spec, spec.type->kind == TypeKind::Struct && spec.depth < 2);
    editor->addToRow(new ElidedLabel(toQString(spec.type->name), "faint"), 1);
    return editor;
}

FieldEditor* makeColorEditor(const FieldSpec& spec)
{
    return new ColorEditor(spec);
}

FieldEditor* makeOptionalEditor(const FieldSpec& spec)
{
    return new OptionalEditor(spec);
}

} // namespace tidepool
