#include "editor/inspector/fields/field_editor.h"

#include "core/authoring/refusal.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/values/handles.h"
#include "editor/inspector/fields/collection_editors.h"
#include "editor/inspector/fields/grid_editor.h"
#include "editor/inspector/fields/math_editors.h"
#include "editor/inspector/fields/record_editors.h"
#include "editor/inspector/fields/reference_editors.h"
#include "editor/inspector/fields/scalar_editors.h"
#include "editor/inspector/fields/text_field.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/flash.h"
#include "editor/widgets/focus_offers.h"
#include "editor/widgets/menus.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

constexpr int fieldRowHeight = 24;
constexpr int bareIndent = 7;

QString toolTipOf(const FieldSpec& spec)
{
    const bool hasOwnText = spec.field && !spec.field->documentation.empty();
    const std::string& documentation = hasOwnText ? spec.field->documentation : spec.type->documentation;
    const QString declaration = toQString(spec.type->name) + ' ' + spec.label;
    return (declaration + '\n' + toQString(documentation)).trimmed();
}

} // namespace

FieldSpec FieldSpec::child(const QString& childLabel, const Type& childType, Commit childCommit) const
{
    return {.context = context,
            .type = &childType,
            .label = childLabel,
            .address = address + '.' + childLabel,
            .depth = depth + 1,
            .commit = std::move(childCommit),
            .fillMenu = fillMenu,
            .labelWidth = labelWidth};
}

FieldSpec FieldSpec::part(std::size_t index) const
{
    const Commit commitPart = [commit = commit, index](FieldEdit edit) {
        edit.path.insert(edit.path.begin(), index);
        commit(std::move(edit));
    };
    const Field* member = type->isRecord() ? &type->fields[index] : nullptr;
    FieldSpec result = member ? child(toQString(member->name), *member->type, commitPart)
                              : child(QString::number(index), *type->element, commitPart);
    result.field = member;
    result.owner = member ? type : nullptr;
    result.path = path;
    if (result.path)
        result.path->push_back(index);
    return result;
}

FieldEditor::FieldEditor(FieldSpec spec, QWidget* label) : m_spec(std::move(spec)), m_label(label)
{
    setObjectName(m_spec.address);
    if (m_spec.fillMenu)
        offerWhileFocused(*this, [this](QMenu& menu) { m_spec.fillMenu(menu, m_spec, m_shown); });
    // Names are indented, but values all start in one column.
    const int indent = 10 * std::clamp(m_spec.depth - 1, 0, 5);
    if (!m_label) {
        m_label = new ElidedLabel(m_spec.isBare ? QString() : m_spec.label, "muted");
        m_label->setContentsMargins(19, 0, m_spec.depth == 1 ? 14 : 0, 0);
    }
    m_label->setToolTip(toolTipOf(m_spec));
    m_label->setFixedSize(m_spec.isBare ? bareIndent : m_spec.labelWidth - indent, fieldRowHeight);

    m_row = makeRow(nullptr, {indent, 0, 0, 0});
    m_row->addWidget(m_label, 0, Qt::AlignTop);
    makeColumn(this)->addLayout(m_row);
}

void FieldEditor::flashIfChanged(const Shown& next)
{
    const FieldContext& context = *m_spec.context;
    const bool isOfSameSubject =
        std::exchange(m_shownSubject, context.subjectNumber) == context.subjectNumber;
    if (isOfSameSubject && !context.isText && isVisible() && !m_shown.isEmpty() && !next.isEmpty() &&
        !areIdentical(m_shown.value(), next.value()))
        Flash::over(*this, m_label->geometry());
}

void FieldEditor::display(Shown shown)
{
    flashIfChanged(shown);
    m_shown = std::move(shown);
    present(m_shown);
    showFormula(!presentsFormula() && isFormula(m_shown.written(), *m_spec.type));
}

void FieldEditor::setBold(bool isBold)
{
    if (m_label->font().bold() != isBold)
        m_label->setFont(interfaceFont(13, isBold ? QFont::Bold : QFont::Normal));
}

void FieldEditor::showFormula(bool isWanted)
{
    if (isWanted && !m_formula) {
        m_formula = new TextField(m_spec.context->isEditable,
                                  [this](const QString& typed) { return acceptExpression(typed); });
        m_formula->setObjectName("formula");
        m_formula->setToolTip("The expression that gives this value");
        setLook(m_formula, "formula");
        connect(
            m_formula, &QLineEdit::editingFinished, this, [this] { display(m_shown); }, Qt::QueuedConnection);
        QBoxLayout* line = makeRow(nullptr, {m_spec.labelWidth + m_row->spacing(), 0, 0, 0});
        line->addWidget(m_formula);
        static_cast<QBoxLayout*>(layout())->insertLayout(1, line);
    }
    if (!m_formula)
        return;
    const QString written = toQString(m_shown.written());
    m_formula->setValueText(written, written);
    m_formula->setVisible(isWanted || m_formula->hasFocus());
}

QString FieldEditor::acceptExpression(const QString& typed)
{
    const std::string text = typed.trimmed().toStdString();
    auto [value, error] = m_spec.host().evaluate(text, *m_spec.type);
    if (!value.type())
        return toQString("That is no " + m_spec.type->name + ": " + error + '.');
    commit(setTo(std::move(value), text));
    return {};
}

QString FieldEditor::expression() const
{
    // A path to an entity means another one in another prefab's text.
    if (!m_shown.written().empty() && !canHoldEntities(*m_spec.type))
        return toQString(m_shown.written());
    try {
        return toQString(m_spec.host().write(m_shown.value()));
    } catch (const authoring::Refusal& why) {
        m_spec.host().tell(toQString(why.what()));
        return {};
    }
}

void FieldEditor::contextMenuEvent(QContextMenuEvent* event)
{
    const auto copy = [this] {
        if (const QString text = expression(); !text.isEmpty())
            QGuiApplication::clipboard()->setText(text);
    };
    const auto paste = [this] {
        if (const QString problem = acceptExpression(QGuiApplication::clipboard()->text());
            !problem.isEmpty())
            m_spec.host().tell(problem);
    };
    const auto write = [this] {
        const QString text = expression();
        showFormula(true);
        m_formula->setValueText(text, text);
        m_formula->setFocus();
        m_formula->selectAll();
    };
    QMenu* menu = makePopupMenu(this);
    menu->addAction("Copy Value", this, copy)->setEnabled(!m_shown.isMixed());
    menu->addAction("Paste Value", this, paste)->setEnabled(m_spec.context->isEditable);
    if (!presentsFormula())
        menu->addAction("Write as Expression", this, write)->setEnabled(m_spec.context->isEditable);
    if (m_spec.fillMenu)
        m_spec.fillMenu(*menu, m_spec, m_shown);
    menu->popup(event->globalPos());
}

void FieldEditor::addToRow(QWidget* widget, int stretch)
{
    m_row->addWidget(widget, stretch);
}

QToolButton* FieldEditor::addButton(const QString& iconName, const QString& text,
                                    const std::function<void()>& onClick)
{
    QAction* action = makeAction(icon(iconName), text, {}, this);
    connect(action, &QAction::triggered, this, onClick);
    QToolButton* button = makeToolButton(action);
    addToRow(button);
    return button;
}

QLabel* makeFootnote(const QString& sentence, const char* look)
{
    QLabel* label = makeLabel(sentence, look);
    label->setWordWrap(true);
    label->setContentsMargins(19, 0, 0, 0);
    return label;
}

FieldEditor* makeFieldEditor(const FieldSpec& spec)
{
    if (spec.type->isAssetHandle)
        return makeAssetEditor(spec);
    switch (spec.type->kind) {
    case TypeKind::Bool: return makeBoolEditor(spec);
    case TypeKind::Byte:
    case TypeKind::Int:
    case TypeKind::Long:
    case TypeKind::Float:
    case TypeKind::Double: return makeNumberEditor(spec);
    case TypeKind::Char: return makeCharEditor(spec);
    case TypeKind::Enum: return makeEnumEditor(spec);
    case TypeKind::Entity:
    case TypeKind::LocalEntity: return makeEntityEditor(spec);
    case TypeKind::Player: return makePlayerEditor(spec);
    case TypeKind::Text: return makeTextEditor(spec);
    case TypeKind::Vector:
    case TypeKind::Rect: return makeVectorEditor(spec);
    case TypeKind::Quaternion: return makeQuaternionEditor(spec);
    case TypeKind::Color: return makeColorEditor(spec);
    case TypeKind::Optional: return makeOptionalEditor(spec);
    case TypeKind::Matrix:
    case TypeKind::Struct:
    case TypeKind::Opaque: return makeRecordEditor(spec);
    case TypeKind::Array:
    case TypeKind::List: return makeListEditor(spec);
    case TypeKind::Map:
    case TypeKind::Set: return makeMapEditor(spec);
    case TypeKind::Grid: return makeGridEditor(spec);
    }
    return nullptr;
}

} // namespace tidepool
