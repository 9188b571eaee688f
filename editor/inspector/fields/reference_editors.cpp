#include "editor/inspector/fields/reference_editors.h"

#include "core/ecs/values/comparison.h"
#include "editor/project/scene/entity_carry.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/chooser.h"
#include "editor/widgets/wording.h"

#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace tidepool {
namespace {

class ReferenceEditor : public FieldEditor {
public:
    ReferenceEditor(const FieldSpec& spec, int iconSize) : FieldEditor(spec)
    {
        m_button->setObjectName("reference");
        m_button->setEnabled(spec.context->isEditable);
        m_button->setFocusPolicy(Qt::TabFocus);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_button->setIconSize({iconSize, iconSize});
        setLook(m_button, "field");
        addToRow(m_button, 1);
        connect(m_button, &QPushButton::clicked, this, &ReferenceEditor::choose);
    }

protected:
    void present(const Shown& shown) override
    {
        const bool isNull = areIdentical(shown.value(), Value::defaultOf(*spec().type).view());
        const std::optional<Referent> referent =
            isNull || shown.isMixed() ? std::nullopt : spec().host().describe(shown.value());
        // A field that is set to none is left out of its file, so one that is written has lost its target.
        const bool namesSomething =
            !shown.written().empty() && (shown.written() != "default" || spec().depth == 1);
        const bool isMissing = !shown.isMixed() && !referent && (!isNull || namesSomething);
        m_leadsSomewhere = referent.has_value();

        const QString absence = shown.isMixed() ? mixedMark : isMissing ? "Missing" : "None";
        m_button->setText(referent ? escapeMnemonics(referent->name) : absence);
        m_button->setIcon(referent    ? referent->icon
                          : isMissing ? icon("exclamation-triangle-fill", colors().warning)
                                      : QIcon());
    }

    bool leadsSomewhere() const { return m_leadsSomewhere; }
    QPushButton* button() const { return m_button; }

private:
    void choose()
    {
        std::vector<Choice> choices{
            {.name = "None", .icon = icon("x"), .take = [this] { commit(Value::defaultOf(*spec().type)); }}};
        for (Referent& referent : spec().host().referentsOf(*spec().type))
            choices.push_back({referent.name, referent.detail, referent.icon,
                               [this, edit = std::move(referent.edit)] { spec().commit(edit); }});
        const bool isAsset = spec().type->isAssetHandle;
        (new Chooser(*m_button, isAsset ? "Search assets" : "Search entities", std::move(choices),
                     isAsset ? 36 : 14))
            ->show();
    }

    QPushButton* m_button = new QPushButton;
    bool m_leadsSomewhere = false;
};

class EntityEditor final : public ReferenceEditor, public EntityReceiver {
public:
    explicit EntityEditor(const FieldSpec& spec) : ReferenceEditor(spec, 12)
    {
        addButton("eyedropper", "Pick in the viewport", [this] {
            pick();
        })->setEnabled(spec.context->isEditable);
        m_follow = addButton("arrow-right-circle", "Select this entity",
                             [this] { this->spec().host().follow(shown().value()); });
    }

private:
    void present(const Shown& shown) override
    {
        ReferenceEditor::present(shown);
        m_follow->setEnabled(leadsSomewhere());
    }

    bool receivesEntities() const override { return spec().context->isEditable; }
    void showCarriedOver(bool isOver) override { setLook(button(), isOver ? "dropField" : "field"); }
    void receiveEntity(const Selectable& entity) override
    {
        if (std::optional<FieldEdit> edit = spec().host().editFor(entity, *spec().type))
            spec().commit(std::move(*edit));
    }

    void pick()
    {
        spec().host().pick(*spec().type, [self = QPointer(this)](FieldEdit edit) {
            if (self)
                self->spec().commit(std::move(edit));
        });
    }

    QToolButton* m_follow;
};

} // namespace

FieldEditor* makeEntityEditor(const FieldSpec& spec)
{
    return new EntityEditor(spec);
}

FieldEditor* makeAssetEditor(const FieldSpec& spec)
{
    return new ReferenceEditor(spec, 28);
}

} // namespace tidepool
