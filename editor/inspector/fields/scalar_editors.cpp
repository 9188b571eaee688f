#include "editor/inspector/fields/scalar_editors.h"

#include "core/ecs/values/printing.h"
#include "core/ecs/values/text.h"
#include "editor/inspector/fields/number_field.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/drop_down.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QRegularExpression>
#include <QToolButton>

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

    void display(ValueView value) override { m_box->setChecked(value.as<bool>()); }

private:
    QCheckBox* m_box = new QCheckBox;
};

class NumberEditor final : public FieldEditor {
public:
    explicit NumberEditor(const FieldSpec& spec)
        : FieldEditor(spec),
          m_field(new NumberField(*spec.type, spec.context->isEditable,
                                  [this](Value value) { commit(std::move(value)); }))
    {
        if (spec.field)
            m_field->setBounds(spec.field->attributes.minimum, spec.field->attributes.maximum);
        addToRow(m_field, 1);
    }

    void display(ValueView value) override { m_field->display(value); }

private:
    NumberField* m_field;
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

    void display(ValueView value) override
    {
        if (m_box->view()->isVisible())
            return;
        std::int32_t number = 0;
        std::memcpy(&number, value.bytes, value.type->size);
        m_box->setPlaceholderText(QString("%1 (unnamed)").arg(number));
        m_box->setCurrentIndex(m_box->findData(number));
    }

private:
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
    TextField& field() { return *m_field; }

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
    explicit TextEditor(const FieldSpec& spec) : TypedEditor(spec), m_shown(Value::zero(*spec.type)) {}

    void display(ValueView value) override
    {
        if (value.as<const void*>() == m_shown.view().as<const void*>())
            return; // Text never changes in place, and may be long.
        m_shown = Value(value);
        const QString line = escapedLine(toQString(printValue(value)));
        field().setValueText(line.left(200), line);
    }

private:
    QString accept(const QString& text) override
    {
        commit(Value::of(*spec().type, Text(unescapedLine(text).toStdString())));
        return {};
    }

    Value m_shown;
};

class CharEditor final : public TypedEditor {
public:
    explicit CharEditor(const FieldSpec& spec) : TypedEditor(spec) {}

    void display(ValueView value) override
    {
        const QString line = escapedLine(toQString(encodeCharacter(value.as<char32_t>())));
        field().setValueText(line, line);
    }

private:
    QString accept(const QString& text) override
    {
        const std::u32string characters = unescapedLine(text).toStdU32String();
        if (characters.size() > 1)
            return "A char holds one character.";
        commit(Value::of(*spec().type, characters.empty() ? char32_t{} : characters.front()));
        return {};
    }
};

class EntityEditor final : public TypedEditor {
public:
    explicit EntityEditor(const FieldSpec& spec)
        : TypedEditor(spec),
          m_shown{spec.type->kind == TypeKind::Entity ? code::WorldKind::Match : code::WorldKind::Local, {}},
          m_follow(addButton("arrow-right-circle", "Select this entity",
                             [this] { this->spec().context->follow(m_shown); }))
    {
        field().setPlaceholderText("None");
    }

    void display(ValueView value) override
    {
        m_shown.entity = value.as<Entity>();
        const std::optional<Caption> caption = spec().context->describe(m_shown);
        m_follow->setEnabled(caption.has_value());
        const QString id = m_shown.entity.isNull() ? QString() : idText(m_shown.entity);
        field().setValueText(id.isEmpty() ? id : (caption ? caption->name : "Missing") + ' ' + id, id);
    }

private:
    QString accept(const QString& text) override
    {
        static const QRegularExpression id(R"(^\s*(\d+):(\d+)\s*$)");
        const QRegularExpressionMatch match = id.match(text);
        const Entity entity = Entity::of(match.captured(1).toUInt(), match.captured(2).toUInt());
        if (!text.trimmed().isEmpty() && !spec().context->describe({m_shown.world, entity}))
            return "Type the id of a living entity as the hierarchy shows it, or nothing for none.";
        commit(Value::of(*spec().type, entity));
        return {};
    }

    EntityRef m_shown;
    QToolButton* m_follow;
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

FieldEditor* makeEntityEditor(const FieldSpec& spec)
{
    return new EntityEditor(spec);
}

} // namespace tidepool
