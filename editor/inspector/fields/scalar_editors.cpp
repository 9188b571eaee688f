#include "editor/inspector/fields/scalar_editors.h"

#include "core/ecs/values/printing.h"
#include "core/ecs/values/text.h"
#include "editor/inspector/fields/number_field.h"
#include "editor/inspector/fields/numbers.h"
#include "editor/inspector/fields/range_slider.h"
#include "editor/widgets/drop_down.h"
#include "editor/widgets/wording.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>

#include <algorithm>
#include <cmath>

namespace tidepool {
namespace {

class BoolEditor final : public FieldEditor {
public:
    explicit BoolEditor(const FieldSpec& spec) : FieldEditor(spec)
    {
        m_box->setEnabled(spec.context->isEditable);
        addToRow(m_box, 1);
        connect(m_box, &QCheckBox::clicked, this,
                [this](bool isOn) { commit(Value::of(*this->spec().type, isOn)); });
    }

private:
    void present(const Shown& shown) override { showTruth(*m_box, shown); }

    QCheckBox* m_box = new QCheckBox;
};

class NumberEditor final : public FieldEditor {
public:
    explicit NumberEditor(const FieldSpec& spec)
        : FieldEditor(spec),
          m_field(new NumberField(*spec.type, *spec.context,
                                  [this](const ValueChange& change) { commit(change); }))
    {
        if (spec.field) {
            const FieldAttributes& attributes = spec.field->attributes;
            m_field->setBounds(attributes.minimum, attributes.maximum);
            if (attributes.minimum.type() && attributes.maximum.type())
                addSlider(numberIn(attributes.minimum.view()), numberIn(attributes.maximum.view()));
        }
        addToRow(m_field, 1);
    }

private:
    bool presentsFormula() const override { return true; }

    void present(const Shown& shown) override
    {
        m_field->display(shown);
        if (m_slider)
            m_slider->setShare(shown.isMixed()
                                   ? std::nullopt
                                   : std::optional((numberIn(shown.value()) - m_from) / (m_to - m_from)));
    }

    void addSlider(double from, double to)
    {
        if (!std::isfinite(to - from) || to <= from)
            return;
        m_from = from;
        m_to = to;
        m_slider = new RangeSlider;
        m_slider->setEnabled(spec().context->isEditable);
        addToRow(m_slider, 2);
        connect(m_slider, &RangeSlider::pressed, this, [this] {
            m_field->clearFocus();
            m_beforeSliding = Value(shown().value());
            spec().host().beginGesture();
        });
        connect(m_slider, &RangeSlider::moved, this, [this](double share) { commit(numberAt(share)); });
        connect(m_slider, &RangeSlider::released, this, [this](bool isKept) {
            if (!isKept)
                commit(m_beforeSliding);
            spec().host().endGesture(isKept);
        });
    }

    /// With no more digits than a hand can mean.
    Value numberAt(double share) const
    {
        const double scale = std::pow(10, 2 - std::floor(std::log10(m_to - m_from)));
        const double exact = std::lerp(m_from, m_to, share);
        const bool isEnd = share == 0 || share == 1;
        return numberOfType(
            *spec().type, isEnd ? exact : std::clamp(std::round(exact * scale) / scale + 0.0, m_from, m_to));
    }

    NumberField* m_field;
    RangeSlider* m_slider = nullptr;
    double m_from = 0;
    double m_to = 0;
    Value m_beforeSliding;
};

/// For a whole number of up to four bytes whose values have names.
class ChoiceEditor final : public FieldEditor {
public:
    ChoiceEditor(const FieldSpec& spec, const std::vector<Enumerator>& choices) : FieldEditor(spec)
    {
        for (const Enumerator& choice : choices)
            m_box->addItem(toQString(choice.name), choice.value);
        m_box->setEnabled(spec.context->isEditable);
        addToRow(m_box, 1);
        // On a little-endian machine a narrower number is the start of an int.
        connect(m_box, &QComboBox::activated, this,
                [this] { commit(Value::of(*this->spec().type, m_box->currentData().toInt())); });
    }

private:
    void present(const Shown& shown) override
    {
        if (QApplication::activePopupWidget() && m_box->view()->isVisible())
            return;
        std::int32_t number = 0;
        std::memcpy(&number, shown.value().bytes, spec().type->size);
        m_box->setPlaceholderText(shown.isMixed() ? mixedMark : QString("%1 (unnamed)").arg(number));
        m_box->setCurrentIndex(shown.isMixed() ? -1 : m_box->findData(number));
    }

    DropDown* m_box = new DropDown;
};

class TypedEditor : public FieldEditor {
protected:
    explicit TypedEditor(const FieldSpec& spec)
        : FieldEditor(spec),
          m_field(
              new TextField(spec.context->isEditable, [this](const QString& text) { return accept(text); }))
    {
        addToRow(m_field, 1);
    }

    /// See TextField::Accept.
    virtual QString accept(const QString& text) = 0;
    void showLine(const QString& line)
    {
        const bool isMixed = shown().isMixed();
        m_field->setPlaceholderText(isMixed ? mixedMark : "");
        m_field->setValueText(isMixed ? QString() : line.left(200), isMixed ? QString() : line);
    }

private:
    TextField* m_field;
};

QString escapedLine(QString text)
{
    return text.replace('\\', "\\\\").replace('\n', "\\n");
}

QString unescapedLine(const QString& line)
{
    QStringList pieces = line.split("\\\\");
    return pieces.replaceInStrings("\\n", "\n").join('\\');
}

class TextEditor final : public TypedEditor {
public:
    explicit TextEditor(const FieldSpec& spec) : TypedEditor(spec), m_text(Value::zero(*spec.type)) {}

private:
    void present(const Shown& shown) override
    {
        // Text never changes in place, and may be long.
        if (shown.value().as<const void*>() != m_text.view().as<const void*>()) {
            m_text = Value(shown.value());
            m_line = escapedLine(toQString(printValue(shown.value())));
        }
        showLine(m_line);
    }

    QString accept(const QString& text) override
    {
        commit(Value::of(*spec().type, Text(unescapedLine(text).toStdString())));
        return {};
    }

    Value m_text;
    QString m_line;
};

class CharEditor final : public TypedEditor {
public:
    explicit CharEditor(const FieldSpec& spec) : TypedEditor(spec) {}

private:
    void present(const Shown& shown) override
    {
        showLine(escapedLine(toQString(encodeCharacter(shown.value().as<char32_t>()))));
    }

    QString accept(const QString& text) override
    {
        const std::u32string characters = unescapedLine(text).toStdU32String();
        if (characters.size() > 1)
            return "A char holds one character.";
        commit(Value::of(*spec().type, characters.empty() ? char32_t{} : characters.front()));
        return {};
    }
};

} // namespace

FieldEditor* makeBoolEditor(const FieldSpec& spec)
{
    return new BoolEditor(spec);
}

FieldEditor* makeNumberEditor(const FieldSpec& spec)
{
    return new NumberEditor(spec);
}

FieldEditor* makeEnumEditor(const FieldSpec& spec)
{
    return new ChoiceEditor(spec, spec.type->enumerators);
}

FieldEditor* makePlayerEditor(const FieldSpec& spec)
{
    std::vector<Enumerator> players{{"No player", 0}};
    for (int slot = 0; slot < spec.context->maxPlayers; ++slot)
        players.push_back({"Player " + std::to_string(slot), slot + 1});
    return new ChoiceEditor(spec, players);
}

FieldEditor* makeTextEditor(const FieldSpec& spec)
{
    return new TextEditor(spec);
}

FieldEditor* makeCharEditor(const FieldSpec& spec)
{
    return new CharEditor(spec);
}

void showTruth(QCheckBox& box, const Shown& shown)
{
    box.setCheckState(shown.isMixed()            ? Qt::PartiallyChecked
                      : shown.value().as<bool>() ? Qt::Checked
                                                 : Qt::Unchecked);
    box.setTristate(shown.isMixed());
}

} // namespace tidepool
