#include "editor/inspector/fields/record_editors.h"

#include "editor/inspector/fields/color_picker.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>

#include <algorithm>

namespace tidepool {
namespace {

class RecordEditor : public FoldingEditor {
public:
    RecordEditor(const FieldSpec& spec, bool startsOpen) : FoldingEditor(spec, startsOpen)
    {
        setFoldable(!spec.type->fields.empty());
    }

protected:
    void displayRow(ValueView) override {}

    void displayBody(ValueView value) override
    {
        for (std::size_t i = 0; i < value.type->fields.size(); ++i) {
            if (i == m_parts.size()) {
                m_parts.push_back(makeFieldEditor(spec().part(i)));
                body().addWidget(m_parts.back());
            }
            m_parts[i]->display(value.field(i));
        }
    }

private:
    std::vector<FieldEditor*> m_parts;
};

class Swatch final : public QAbstractButton {
public:
    Swatch() { setFixedHeight(22); }

    const QColor& color() const { return m_color; }
    void setColor(const QColor& color)
    {
        if (std::exchange(m_color, color) != color)
            update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.setPen(hasFocus() ? colors().text : colors().border);
        // A pattern shows through what is not opaque.
        for (const QBrush& brush : {QBrush(colors().faintText, Qt::DiagCrossPattern), QBrush(m_color)}) {
            painter.setBrush(brush);
            painter.drawRoundedRect(box, 5, 5);
        }
        const bool isLight = qGray(m_color.rgb()) * m_color.alphaF() > 120;
        painter.setPen(isLight ? colors().window : colors().text);
        painter.setFont(codeFont(11));
        painter.drawText(box, Qt::AlignCenter, hexText(m_color));
    }

private:
    QColor m_color;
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

    void displayRow(ValueView value) override
    {
        auto channels = value.as<Channels>();
        for (float& channel : channels)
            channel = channel > 0 ? std::min(channel, 1.0F) : 0;
        m_swatch->setColor(QColor::fromRgbF(channels[0], channels[1], channels[2], channels[3]));
    }

    void pick()
    {
        auto* picker = new ColorPicker(m_swatch->color(), *m_swatch);
        m_beforePicking = {};
        connect(picker, &ColorPicker::picked, this, [this](const QColor& color) {
            if (!m_beforePicking.type())
                m_beforePicking = Value(shown());
            commit(Value::of(*spec().type,
                             Channels{color.redF(), color.greenF(), color.blueF(), color.alphaF()}));
        });
        connect(picker, &ColorPicker::cancelled, this, [this] {
            if (m_beforePicking.type())
                commit(m_beforePicking);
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
            const Type& type = *this->spec().type;
            Value optional = Value::zero(type);
            if (hasValue) {
                optional.setField(0, Value::of(*type.fields[0].type, true).view());
                optional.setField(1, Value::defaultOf(*type.element).view());
            }
            commit(std::move(optional));
        });
    }

private:
    void displayRow(ValueView value) override
    {
        const auto hasValue = value.field(0).as<bool>();
        m_hasValue->setChecked(hasValue);
        m_hasValue->setText(hasValue ? "Has a value" : "null");
        setFoldable(hasValue);
    }

    void displayBody(ValueView value) override
    {
        if (!m_value) {
            m_value = makeFieldEditor(spec().part(1));
            body().addWidget(m_value);
        }
        m_value->display(value.field(1));
    }

    QCheckBox* m_hasValue = new QCheckBox;
    FieldEditor* m_value = nullptr;
};

} // namespace

FieldEditor* makeRecordEditor(const FieldSpec& spec)
{
    auto* editor = new RecordEditor(spec, spec.type->kind == TypeKind::Struct && spec.depth < 2);
    if (spec.depth > 0)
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
